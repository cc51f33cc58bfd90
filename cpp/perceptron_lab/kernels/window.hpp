#pragma once

#include <array>
#include <cstddef>

#include "perceptron_lab/numeric/lanes.hpp"
#include "perceptron_lab/rules/model.hpp"

namespace perceptron_lab::kernels {

// So many neighbouring rows are taken at once: enough independent sums to keep the processor busy.
constexpr std::size_t window = 16;
using Window = std::array<Lanes, window / 2>;

// Each lane adds up one row in the order of Model::net_input, and so gives the same bits.
[[gnu::always_inline]] inline Window net_inputs_of_window(const Table& x, const Model& model, std::size_t first) {
  Window sums;
  const double* cells = x.column(0).data() + first;
  for (std::size_t k = 0; k < sums.size(); ++k) sums[k] = load(cells + 2 * k) * model.weights[0];
  for (std::size_t j = 1; j < x.width(); ++j) {
    cells += x.rows();
    for (std::size_t k = 0; k < sums.size(); ++k) sums[k] += load(cells + 2 * k) * model.weights[j];
  }
  for (Lanes& sum : sums) sum += model.bias;
  return sums;
}

}  // namespace perceptron_lab::kernels
