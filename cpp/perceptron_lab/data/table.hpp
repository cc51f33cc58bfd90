#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "perceptron_lab/error.hpp"

namespace perceptron_lab {

// A pass over this many cells takes about a millisecond. Work that can pause does so after each such slice.
constexpr std::size_t cells_per_slice = 250'000;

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
  Table(std::size_t rows, std::size_t width);  // of zeros
  // Takes no time however large it is, because the cells are left for `set_rows`. `spare` is room for `add_column`.
  static Table uninitialized(std::size_t rows, std::size_t width, std::size_t spare = 0);

  // Takes the cells row after row.
  static Table from_rows(std::span<const double> cells, std::size_t width);
  std::vector<double> to_rows() const;

  std::size_t rows() const { return rows_; }
  std::size_t width() const { return width_; }
  Row row(std::size_t index) const { return {cells_.data() + index, rows_}; }
  std::span<double> column(std::size_t index) { return {cells_.data() + index * rows_, rows_}; }
  std::span<const double> column(std::size_t index) const { return {cells_.data() + index * rows_, rows_}; }

  // These take and give the cells of whole rows, one row after another.
  void set_rows(std::size_t first, std::span<const double> cells);
  void get_rows(std::size_t first, std::span<double> cells) const;
  std::span<double> add_column();  // The caller fills it.

 private:
  // With it, `resize` does not zero the new cells.
  template <class Cell>
  struct Allocator : std::allocator<Cell> {
    static void construct(Cell* /*cell*/) {}
  };

  std::size_t rows_ = 0;
  std::size_t width_ = 0;
  std::vector<double, Allocator<double>> cells_;
};

// Exact for a constant column, whose deviations are then exactly 0.
inline double mean_of(double sum, std::size_t count, double least, double most) {
  return least == most ? least : sum / static_cast<double>(count);
}

struct ColumnSummary {
  double mean;
  double spread;  // The largest distance from the mean.
};

// Each sum has to wait for its last term, so two columns of one length take no longer than one.
std::array<ColumnSummary, 2> summarize(std::span<const double> one, std::span<const double> other);
inline ColumnSummary summarize(std::span<const double> column) { return summarize(column, column)[0]; }

// Whether a table of this shape is within the limits. Ask before making one.
Result<void> check_shape(std::size_t rows, std::size_t width);

// The index of the first value that is not a number within the limits, or the size if there is none.
std::size_t first_bad_value(std::span<const double> values);
// Names the first such cell, in reading order.
Result<void> check_values(const Table& table, std::size_t first_row = 0, std::size_t rows = SIZE_MAX);

}  // namespace perceptron_lab
