#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <vector>

#include "perceptron_lab/error.hpp"

namespace perceptron_lab {

// A view of one sample's features.
struct Row {
  const double* first;
  std::size_t stride;

  double operator[](std::size_t feature) const { return first[feature * stride]; }
};

// Numbers stored column by column, which is the order that vector instructions want.
class Table {
 public:
  Table() = default;
  Table(std::size_t rows, std::size_t width);

  // Takes the cells row after row.
  static Table from_rows(std::span<const double> cells, std::size_t width);
  std::vector<double> to_rows() const;
  // One column for each row, so that its features lie side by side. A 0 makes up an odd number of them to an even one.
  Table transposed() const;

  std::size_t rows() const { return rows_; }
  std::size_t width() const { return width_; }
  Row row(std::size_t index) const { return {cells_.data() + index, rows_}; }
  std::span<double> column(std::size_t index) { return {cells_.data() + index * rows_, rows_}; }
  std::span<const double> column(std::size_t index) const { return {cells_.data() + index * rows_, rows_}; }

  void set_rows(std::size_t first, std::span<const double> cells);
  std::span<double> add_column();

 private:
  std::size_t rows_ = 0;
  std::size_t width_ = 0;
  std::vector<double> cells_;
};

struct ColumnSummary {
  double mean;    // Exact for a constant column, whose deviations are then exactly 0.
  double spread;  // The largest distance from the mean.
};

// Each sum has to wait for its last term, so two columns of one length take no longer than one.
std::array<ColumnSummary, 2> summarize(std::span<const double> one, std::span<const double> other);
inline ColumnSummary summarize(std::span<const double> column) { return summarize(column, column)[0]; }

// Whether a table of this shape is within the limits. Ask before making one.
Result<void> check_shape(std::size_t rows, std::size_t width);

// Names the first cell, in reading order, that is not a number within the limits.
Result<void> check_values(const Table& table);

}  // namespace perceptron_lab
