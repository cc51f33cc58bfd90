#include "perceptron_lab/evaluation/scores.hpp"

#include <cmath>
#include <cstddef>

namespace perceptron_lab {
namespace {

std::optional<double> share(double part, double whole) {
  return whole > 0 ? std::optional(part / whole) : std::nullopt;
}

}  // namespace

Scores scores_of(std::span<const std::uint32_t> confusion) {
  const auto classes = static_cast<std::size_t>(std::sqrt(confusion.size()));
  Scores scores;
  scores.precision = std::vector<std::optional<double>>(classes);
  scores.recall = std::vector<std::optional<double>>(classes);
  for (std::size_t label = 0; label < classes; ++label) {
    const double correct = confusion[label * classes + label];
    double actual = 0;
    double predicted = 0;
    for (std::size_t other = 0; other < classes; ++other) {
      actual += confusion[label * classes + other];
      predicted += confusion[other * classes + label];
    }
    scores.precision[label] = share(correct, predicted);
    scores.recall[label] = share(correct, actual);
    scores.rows += actual;
    scores.wrong += actual - correct;
  }
  scores.accuracy = share(scores.rows - scores.wrong, scores.rows);
  return scores;
}

}  // namespace perceptron_lab
