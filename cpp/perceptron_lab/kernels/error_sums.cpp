#include "perceptron_lab/kernels/error_sums.hpp"

#include <algorithm>
#include <array>

#include "perceptron_lab/kernels/kernels.hpp"
#include "perceptron_lab/numeric/lanes.hpp"

namespace perceptron_lab::kernels {

void add_errors(const Task& task, const Model& model, std::size_t first, std::size_t stop, ErrorSums& sums) {
  const double middle = task.settings.target(0);
  const double half_gap = task.settings.target(1) - middle;
  std::array<double, error_block> e;
  std::array<double, error_block> ones;
  std::fill_n(ones.begin(), std::min(error_block, stop - first), 1);
  for (; first < stop; first += error_block) {
    const std::size_t count = std::min(error_block, stop - first);
    net_inputs(task.x(), model, first, {e.data(), count});
    for (std::size_t i = 0; i < count; ++i) e[i] = middle + half_gap * task.signs[first + i] - e[i];
    sums.squares += dot(e.data(), e.data(), count);
    sums.times_x.bias += dot(e.data(), ones.data(), count);
    for (std::size_t j = 0; j < task.x().width(); ++j)
      sums.times_x.weights[j] += dot(e.data(), &task.x().column(j)[first], count);
  }
}

}  // namespace perceptron_lab::kernels
