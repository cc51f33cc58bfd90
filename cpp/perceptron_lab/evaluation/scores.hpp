#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

namespace perceptron_lab {

// A view of a confusion matrix, laid out as in Assessment. A share of no rows at all has no value.
struct Confusion {
  std::span<const std::uint32_t> counts;
  std::size_t classes;

  // Of all rows, the share that is classified correctly.
  std::optional<double> accuracy() const;
  // Of the rows that are predicted to be of this class, the share that really are.
  std::optional<double> precision(std::size_t label) const;
  // Of the rows that really are of this class, the share that are predicted to be.
  std::optional<double> recall(std::size_t label) const;

 private:
  double at(std::size_t actual, std::size_t predicted) const { return counts[actual * classes + predicted]; }
};

}  // namespace perceptron_lab
