#include <algorithm>
#include <array>
#include <cstddef>

#include "perceptron_lab/kernels/kernels.hpp"
#include "perceptron_lab/limits.hpp"

namespace perceptron_lab::kernels {

bool net_inputs_of_points(std::span<const double> cells, const Model& model, std::span<double> z) {
  constexpr std::size_t pairs = 4;  // of rows at once, so that their sums need not wait for each other
  const std::size_t width = model.weights.size();
  if (z.size() < 2 * pairs) return false;
  Lanes squares{};
  for (std::size_t done = 0; done < z.size(); done += 2 * pairs) {
    const std::size_t first = std::min(done, z.size() - 2 * pairs);  // The last rows overlap the ones before.
    const double* cell = &cells[first * width];
    std::array<Lanes, pairs> sums;
    sums.fill(Lanes{-0.0, -0.0});  // Unlike 0, this leaves a first term of −0 as it is.
    for (std::size_t j = 0; j < width; ++j, ++cell) {
      Lanes column_squares{};
      for (std::size_t k = 0; k < pairs; ++k) {
        const Lanes x{cell[2 * k * width], cell[(2 * k + 1) * width]};
        sums[k] += x * model.weights[j];
        column_squares += x * x;
      }
      squares += column_squares;
    }
    for (std::size_t k = 0; k < pairs; ++k) store(&z[first + 2 * k], sums[k] + model.bias);
  }
  return across(squares)[0] < limits::magnitude * limits::magnitude / 2;  // false for NaN
}

}  // namespace perceptron_lab::kernels
