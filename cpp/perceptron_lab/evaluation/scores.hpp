#pragma once

#include <cstdint>
#include <optional>
#include <span>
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
Scores scores_of(std::span<const std::uint32_t> confusion);

}  // namespace perceptron_lab
