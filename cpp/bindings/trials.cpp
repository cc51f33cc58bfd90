#include <cmath>

#include "conversions.hpp"
#include "perceptron_lab/evaluation/distribution.hpp"
#include "perceptron_lab/evaluation/random_target.hpp"
#include "perceptron_lab/evaluation/scores.hpp"

// Each result crosses as one flat list of numbers, since a bound struct would add to every element's download.
namespace perceptron_lab::bindings {
namespace {

using Numbers = std::vector<double>;

void append(Numbers& numbers, std::span<const double> more) {
  for (const double number : more) numbers.push_back(number);
}

// The accuracy, and then each class's precision and recall. NaN stands for no value.
Numbers scores(const std::vector<std::uint32_t>& counts, std::size_t classes) {
  const Confusion confusion{counts, classes};
  Numbers numbers(1 + 2 * classes);
  numbers[0] = confusion.accuracy().value_or(NAN);
  for (std::size_t label = 0; label < classes; ++label) {
    numbers[1 + 2 * label] = confusion.precision(label).value_or(NAN);
    numbers[2 + 2 * label] = confusion.recall(label).value_or(NAN);
  }
  return numbers;
}

// The edges, the counts, the mean and the median.
Numbers distribution(const Numbers& sorted) {
  Distribution found = distribution_of(sorted);
  append(found.edges, found.counts);
  found.edges.push_back(found.mean);
  found.edges.push_back(found.median);
  return std::move(found.edges);
}

// The updates and the disagreement; w₁, w₂ and b of the target and of the learned line; every x₁, x₂ and label.
Numbers target_trial(std::size_t points, std::uint32_t seed) {
  const auto trial = random_target_trial(points, seed);
  if (!trial) return {};
  Numbers numbers(2);
  numbers[0] = double(trial->updates);
  numbers[1] = trial->disagreement;
  for (const Model* line : {&trial->target, &trial->learned}) {
    append(numbers, line->weights);
    numbers.push_back(line->bias);
  }
  for (const std::size_t feature : {0U, 1U}) append(numbers, trial->problem->x().column(feature));
  for (const double label : trial->problem->labels()) numbers.push_back(label);
  return numbers;
}

}  // namespace

EMSCRIPTEN_BINDINGS(trials) {
  using namespace emscripten;
  function("scores", &scores);
  function("distribution", &distribution);
  function("targetTrial", &target_trial);
}

}  // namespace perceptron_lab::bindings
