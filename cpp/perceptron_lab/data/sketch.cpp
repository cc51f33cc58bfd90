#include "perceptron_lab/data/sketch.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>

namespace perceptron_lab {

Sketch::Sketch(const Table& x, std::span<const float> signs)
    : sizes(x.width() + 1), stride_(x.rows() + window), cells_(stride_ * sizes.size()) {
  std::ranges::copy(signs, cells_.begin());
  sizes[0] = 1;
  for (std::size_t j = 1; j < sizes.size(); ++j) {
    const std::span<const double> column = x.column(j - 1);
    float* cells = &cells_[j * stride_];
    std::int32_t largest = 0;  // Without its sign, a float sorts as its bits do, and those compare four at a time.
    for (std::size_t i = 0; i < column.size(); ++i) {
      cells[i] = signs[i] * static_cast<float>(column[i]);
      largest = std::max(largest, std::bit_cast<std::int32_t>(cells[i]) & INT32_MAX);
    }
    sizes[j] = std::bit_cast<float>(largest) + 1e-15F;  // which covers any number that is too small for a float
  }
}

}  // namespace perceptron_lab
