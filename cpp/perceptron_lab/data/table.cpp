#include "perceptron_lab/data/table.hpp"

#include <algorithm>
#include <cmath>

#include "perceptron_lab/limits.hpp"

namespace perceptron_lab {

Table Table::from_rows(std::span<const double> cells, std::size_t width) {
  Table table(width == 0 ? 0 : cells.size() / width, width);
  if (width > 0) table.set_rows(0, cells);
  return table;
}

std::vector<double> Table::to_rows() const {
  std::vector<double> cells(cells_.size());
  for (std::size_t i = 0; i < rows_; ++i)
    for (std::size_t j = 0; j < width_; ++j) cells[i * width_ + j] = row(i)[j];
  return cells;
}

void Table::set_rows(std::size_t first, std::span<const double> cells) {
  const std::size_t count = cells.size() / width_;
  for (std::size_t j = 0; j < width_; ++j) {
    const std::span<double> to = column(j).subspan(first, count);
    for (std::size_t i = 0; i < count; ++i) to[i] = cells[i * width_ + j];
  }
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
    const auto bad = std::ranges::find_if_not(column, acceptable);
    if (bad != column.end()) verdict = failure(Error::Code::bad_value, bad - column.begin(), j);
  }
  return verdict;
}

}  // namespace perceptron_lab
