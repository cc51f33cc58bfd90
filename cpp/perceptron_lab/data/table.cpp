#include "perceptron_lab/data/table.hpp"

#include <algorithm>
#include <cmath>

#include "perceptron_lab/limits.hpp"
#include "perceptron_lab/numeric/lanes.hpp"

namespace perceptron_lab {
namespace {

// Cell j of line i becomes cell i of line j. It goes tile by tile, so that both sides stay in the cache.
[[gnu::noinline]] void transpose(const double* from, std::size_t from_stride, double* to, std::size_t to_stride,
                                 std::size_t lines, std::size_t length) {
  constexpr std::size_t tile = 128;
  for (std::size_t first = 0; first < length; first += tile) {
    const std::size_t count = std::min(tile, length - first);
    for (std::size_t i = 0; i < lines; i += 2) {
      const std::size_t next = std::min(i + 1, lines - 1);  // A last, odd line is its own partner.
      const double* upper = from + i * from_stride + first;
      const double* lower = from + next * from_stride + first;
      double* cell = to + first * to_stride + i;
      for (std::size_t j = 0; j < count; ++j, cell += to_stride) {
        cell[0] = upper[j];
        cell[next - i] = lower[j];
      }
    }
  }
}

}  // namespace

Table Table::from_rows(std::span<const double> cells, std::size_t width) {
  Table table(width == 0 ? 0 : cells.size() / width, width);
  if (width > 0) table.set_rows(0, cells);
  return table;
}

std::vector<double> Table::to_rows() const {
  std::vector<double> cells(cells_.size());
  transpose(cells_.data(), rows_, cells.data(), width_, width_, rows_);
  return cells;
}

Table Table::transposed() const {
  Table turned(width_ + width_ % 2, rows_);
  transpose(cells_.data(), rows_, turned.cells_.data(), turned.rows_, width_, rows_);
  return turned;
}

void Table::set_rows(std::size_t first, std::span<const double> cells) {
  transpose(cells.data(), width_, cells_.data() + first, rows_, cells.size() / width_, width_);
}

std::span<double> Table::add_column() {
  cells_.resize(cells_.size() + rows_);
  return column(width_++);
}

ColumnSummary summarize(std::span<const double> column) {
  double sum = 0;
  double least = column.front();
  double most = least;
  for (const double value : column) {
    sum += value;
    least = std::min(least, value);
    most = std::max(most, value);
  }
  const double mean = least == most ? least : sum / static_cast<double>(column.size());
  return {mean, std::max(most - mean, mean - least)};
}

Result<void> check_shape(std::size_t rows, std::size_t width) {
  using enum Error::Code;
  if (rows == 0) return failure(no_rows);
  if (width == 0) return failure(no_features);
  if (rows > limits::rows) return failure(too_many_rows);
  if (width > limits::features) return failure(too_many_features);
  if (rows * width > limits::cells) return failure(too_many_cells);
  return {};
}

Result<void> check_values(const Table& table) {
  const auto acceptable = [](double value) { return std::abs(value) <= limits::magnitude; };  // false for NaN
  Result<void> verdict;
  for (std::size_t j = 0; j < table.width(); ++j) {
    const auto column = table.column(j).first(verdict ? table.rows() : verdict.error().row);
    if (acceptable(total_magnitude(column))) continue;  // Then so is each, and a sum is quick.
    const auto bad = std::ranges::find_if_not(column, acceptable);
    if (bad != column.end()) verdict = failure(Error::Code::bad_value, bad - column.begin(), j);
  }
  return verdict;
}

}  // namespace perceptron_lab
