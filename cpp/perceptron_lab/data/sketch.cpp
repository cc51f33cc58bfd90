#include "perceptron_lab/data/sketch.hpp"

#include <algorithm>
#include <cmath>

#include "perceptron_lab/numeric/lanes.hpp"

namespace perceptron_lab {
namespace {

// Well above nearly all of a column, going by a few of its rows.
float usual_size(std::span<const double> column) {
  double largest = 0;
  for (std::size_t i = 0; i < column.size(); i += column.size() / 32 + 1)
    largest = std::max(largest, std::abs(column[i]));
  // The last term covers any number that is too small for a float.
  return static_cast<float>(largest > 0 ? 8 * largest : magnitude_bound(column)) + 1e-15F;
}

}  // namespace

Sketch::Sketch(const Table& x, std::span<const float> signs)
    : sizes(x.width() + 1), stride_(x.rows() + window), cells_(stride_ * sizes.size()) {
  std::ranges::copy(signs, cells_.begin());
  sizes[0] = 1;
  for (std::size_t j = 1; j < sizes.size(); ++j) {
    const std::span<const double> column = x.column(j - 1);
    float* cells = &cells_[j * stride_];
    sizes[j] = usual_size(column);
    std::ranges::transform(column, cells, [](double value) { return static_cast<float>(value); });
    finish(j, cells, signs.data(), column.size());
  }
}

// An outlier would put every row in doubt. So it becomes NaN, and only its own row is.
[[gnu::noinline]] void Sketch::finish(std::size_t column, float* cells, const float* signs, std::size_t count) const {
  const float size = sizes[column];
  for (std::size_t i = 0; i < count; ++i) cells[i] = signs[i] * (std::abs(cells[i]) <= size ? cells[i] : NAN);
}

}  // namespace perceptron_lab
