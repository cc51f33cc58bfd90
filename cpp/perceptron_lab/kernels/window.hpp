#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "perceptron_lab/numeric/lanes.hpp"
#include "perceptron_lab/rules/model.hpp"

namespace perceptron_lab::kernels {

// So many neighbouring rows are taken at once: enough independent sums to keep the processor busy.
constexpr std::size_t window = 16;
using Window = std::array<Lanes, window / 2>;

// Each lane adds up one row in the order of Model::net_input, and so gives the same bits.
[[gnu::always_inline]] inline Window net_inputs_of_window(const Table& x, const Model& model, std::size_t first) {
  Window sums;
  const double* cells = x.row(first).first;
  for (std::size_t k = 0; k < sums.size(); ++k) sums[k] = load(cells + 2 * k) * model.weights[0];
  for (std::size_t j = 1; j < x.width(); ++j) {
    cells += x.rows();
    for (std::size_t k = 0; k < sums.size(); ++k) sums[k] += load(cells + 2 * k) * model.weights[j];
  }
  for (Lanes& sum : sums) sum += model.bias;
  return sums;
}

// How many of a window's first rows certainly have t·z > 0, where z(k) gives the net inputs of the kth pair of rows.
// The upper half of a double, read as a float, has the same sign or else is 0 or NaN. Floats compare four at a time,
// and multiplying by t only flips their sign bit.
[[gnu::always_inline]] inline std::size_t leading_correct(auto z, const float* t) {
  std::array<Flags, window / 4> is_correct;
  for (std::size_t k = 0; k < is_correct.size(); ++k) {
    const Flags upper_halves =
        __builtin_shufflevector(std::bit_cast<Flags>(z(2 * k)), std::bit_cast<Flags>(z(2 * k + 1)), 1, 3, 5, 7);
    const Flags sign_bits = std::bit_cast<Flags>(load(t + 4 * k)) & INT32_MIN;
    is_correct[k] = std::bit_cast<Floats>(upper_halves ^ sign_bits) > 0;
  }
  return std::countr_one(to_bits(is_correct));
}

}  // namespace perceptron_lab::kernels
