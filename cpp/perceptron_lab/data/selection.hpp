#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "perceptron_lab/data/dataset.hpp"

namespace perceptron_lab {

// The rows of a table that are used: those of a chosen class that have no gap, which is a NaN, in a chosen column.
struct Selection {
  std::vector<std::uint32_t> rows;
  std::vector<std::uint8_t> labels;  // counted from 0, in the order in which the classes were chosen
  // Of each chosen column, over those rows. They are 0 if there are none.
  std::vector<double> least;
  std::vector<double> most;
  std::vector<double> mean;
};

// Finds a selection one row at a time, so that its caller can pause, and needs no copy of the table.
class Selector {
 public:
  explicit Selector(std::vector<std::uint32_t> columns);

  // Chooses one more class, made of the rows that have any of these labels.
  void add_class(const std::vector<std::uint32_t>& labels);
  void read(Row row, std::size_t label);
  Selection finish();  // The last call.

 private:
  static constexpr std::uint8_t no_class = UINT8_MAX;

  std::vector<std::uint32_t> columns_;
  std::vector<std::uint8_t> class_of_label_;
  std::uint8_t classes_ = 0;
  std::uint32_t rows_read_ = 0;
  Selection found_;  // Until the end, its means are sums.
};

// A copy of the selection of these classes and columns.
Dataset subset(const Dataset& data, std::span<const std::uint8_t> classes, std::span<const std::size_t> columns);

}  // namespace perceptron_lab
