// Trains the perceptron on the textbook's Iris flowers.
#include <array>
#include <iostream>
#include <perceptron_lab/data/measured.hpp>
#include <perceptron_lab/training/run.hpp>
#include <perceptron_lab/training/verdict.hpp>

namespace lab = perceptron_lab;

int main() {
  constexpr std::array<std::uint8_t, 2> setosa_and_versicolor{0, 1};
  constexpr std::array<std::size_t, 2> sepal_and_petal_length{0, 2};
  const lab::Dataset flowers = lab::subset(lab::iris(), setosa_and_versicolor, sepal_and_petal_length);

  lab::Settings settings = lab::settings_of(lab::Textbook::raschka_2015, lab::Rule::perceptron);
  settings.eta = 0.01;
  settings.epochs = 10;

  const lab::Result<lab::Run> run = lab::train(flowers, settings);
  if (!run) {
    std::cerr << "Refused, with error code " << static_cast<int>(run.error().code) << '\n';
    return 1;
  }

  if (const auto epoch = lab::judge(*run).converged_at) std::cout << "Converged in epoch " << *epoch << '\n';
  std::cout << "Updates:";
  for (const auto updates : run->history().updates) std::cout << ' ' << updates;
  const lab::Model model = run->model();
  std::cout << "\nWeights: " << model.weights[0] << ' ' << model.weights[1] << ", bias " << model.bias << '\n';
}
