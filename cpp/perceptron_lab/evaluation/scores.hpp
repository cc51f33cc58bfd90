#pragma once

#include <cmath>
#include <cstdint>
#include <optional>
#include <vector>

namespace perceptron_lab {

// A share of no rows at all has no value.
struct Scores {
  double rows = 0;
  double wrong = 0;
  // Of all rows, the share that is classified correctly.
  std::optional<double> accuracy;
  // For each class: of the rows that are predicted to be of it, the share that really are.
  std::vector<std::optional<double>> precision;
  // For each class: of the rows that really are of it, the share that are predicted to be.
  std::vector<std::optional<double>> recall;
};

// Takes a confusion matrix, laid out as in Assessment.
inline Scores scores_of(const std::vector<std::uint32_t>& confusion) {
  const auto share = [](double part, double whole) { return whole > 0 ? std::optional(part / whole) : std::nullopt; };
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
