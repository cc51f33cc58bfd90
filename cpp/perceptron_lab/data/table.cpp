#include "perceptron_lab/data/table.hpp"

#include <algorithm>
#include <cmath>

#include "perceptron_lab/limits.hpp"
#include "perceptron_lab/numeric/lanes.hpp"

namespace perceptron_lab {
namespace {

// How far apart, in cells, the neighbours along one side of a table are: where it is read, and where it is written.
struct Side {
  std::size_t count;
  std::size_t from_step;
  std::size_t to_step;
};

// Copies a table whose rows lie side by side into one whose columns do, or the reverse. It transposes squares of
// four cells, and goes tile by tile so that both tables stay in the cache.
[[gnu::noinline]] void transpose(const double* from, double* to, const Side rows, const Side columns) {
  if (rows.count < 2 || columns.count < 2) {
    const Side side = rows.count == 1 ? columns : rows;
    for (std::size_t i = 0; i < rows.count * columns.count; ++i) to[i * side.to_step] = from[i * side.from_step];
    return;
  }
  constexpr std::size_t tile = 128;
  // Each table has one step of 1, which a pair of cells covers.
  const std::size_t from_gap = rows.from_step * columns.from_step;
  const std::size_t to_gap = rows.to_step * columns.to_step;
  for (std::size_t done = 0; done < rows.count;) {
    // At an odd end, the last square overlaps the one before.
    const std::size_t first = std::min(done, rows.count - 2);
    const std::size_t pairs = std::min(tile, rows.count - first) / 2;
    for (std::size_t next = 0; next < columns.count; next += 2) {
      const std::size_t j = std::min(next, columns.count - 2);
      const double* source = from + first * rows.from_step + j * columns.from_step;
      double* target = to + first * rows.to_step + j * columns.to_step;
      for (std::size_t i = 0; i < pairs; ++i) {
        const Lanes upper = load(source + 2 * i * rows.from_step);
        const Lanes lower = load(source + 2 * i * rows.from_step + from_gap);
        store(target + 2 * i * rows.to_step, Lanes{upper[0], lower[0]});
        store(target + 2 * i * rows.to_step + to_gap, Lanes{upper[1], lower[1]});
      }
    }
    done = first + 2 * pairs;
  }
}

}  // namespace

Table::Table(std::size_t rows, std::size_t width) : rows_(rows), width_(width), cells_(rows * width, 0.0) {}

Table Table::uninitialized(std::size_t rows, std::size_t width, std::size_t spare) {
  Table table(rows, 0);
  table.width_ = width;
  table.cells_.reserve(rows * (width + spare));
  table.cells_.resize(rows * width);
  return table;
}

Table Table::from_rows(std::span<const double> cells, std::size_t width) {
  Table table = uninitialized(width == 0 ? 0 : cells.size() / width, width);
  if (width > 0) table.set_rows(0, cells);
  return table;
}

std::vector<double> Table::to_rows() const {
  std::vector<double> cells(cells_.size());
  if (width_ > 0) get_rows(0, cells);
  return cells;
}

void Table::get_rows(std::size_t first, std::span<double> cells) const {
  transpose(cells_.data() + first, cells.data(), {cells.size() / width_, 1, width_}, {width_, rows_, 1});
}

void Table::set_rows(std::size_t first, std::span<const double> cells) {
  transpose(cells.data(), cells_.data() + first, {cells.size() / width_, width_, 1}, {width_, 1, rows_});
}

std::span<double> Table::add_column() {
  cells_.resize(cells_.size() + rows_);
  return column(width_++);
}

std::array<ColumnSummary, 2> summarize(std::span<const double> one, std::span<const double> other) {
  Lanes sum{};
  Lanes least{one[0], other[0]};
  Lanes most = least;
  for (std::size_t i = 0; i < one.size(); ++i) {
    const Lanes values{one[i], other[i]};
    sum += values;
    least = values < least ? values : least;
    most = most < values ? values : most;
  }
  const auto summary = [&](int lane) -> ColumnSummary {
    const double mean = mean_of(sum[lane], one.size(), least[lane], most[lane]);
    return {mean, std::max(most[lane] - mean, mean - least[lane])};
  };
  return {summary(0), summary(1)};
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

std::size_t first_bad_value(std::span<const double> values) {
  const auto acceptable = [](double value) { return std::abs(value) <= limits::magnitude; };  // false for NaN
  if (acceptable(magnitude_bound(values))) return values.size();
  return std::ranges::find_if_not(values, acceptable) - values.begin();
}

Result<void> check_values(const Table& table, std::size_t first_row, std::size_t rows) {
  rows = std::min(rows, table.rows() - first_row);
  Result<void> verdict;
  for (std::size_t j = 0; j < table.width(); ++j) {
    const std::size_t bad = first_bad_value(table.column(j).subspan(first_row, rows));
    if (bad < rows) verdict = failure(Error::Code::bad_value, first_row + bad, j);
    rows = bad;  // In later columns, only the rows above it come before it.
  }
  return verdict;
}

}  // namespace perceptron_lab
