#include "perceptron_lab/kernels/correct_samples.hpp"

#include <cmath>
#include <limits>

namespace perceptron_lab::kernels {

// The products are added in the fastest order, which changes the last bits. So the sum counts only if it is further
// from 0 than the error bound: in any order, adding n terms is off by less than n·ε/2 of the sum of their sizes.
std::size_t skip_row_by_row(const Model& model, const Stretch& stretch) {
  const Table& samples = stretch.task.problem->samples();
  const std::size_t width = model.weights.size();
  const double* w = model.weights.data();
  const double relative_error = 2 * static_cast<double>(width) * std::numeric_limits<double>::epsilon();
  for (std::size_t sample = stretch.first; sample < stretch.stop; ++sample) {
    const std::size_t row = stretch.row(sample);
    const double* x = samples.column(row).data();
    Lanes sums{};
    Lanes sizes{};
    std::size_t j = 0;
    for (; j + 4 <= width; j += 4) {
      const Lanes terms = load(x + j) * load(w + j);
      const Lanes more = load(x + j + 2) * load(w + j + 2);
      sums += terms + more;
      sizes += magnitudes(terms) + magnitudes(more);
    }
    double sum = sums[0] + sums[1];
    double size = sizes[0] + sizes[1];
    for (; j < width; ++j) {
      sum += x[j] * w[j];
      size += std::abs(x[j] * w[j]);
    }
    if (!(stretch.task.signs[row] * (sum + model.bias) > relative_error * size)) return sample;
  }
  return stretch.stop;
}

}  // namespace perceptron_lab::kernels
