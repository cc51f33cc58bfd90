#include "perceptron_lab/kernels/error_sums.hpp"
#include "perceptron_lab/numeric/lanes.hpp"

namespace perceptron_lab::kernels {

const Shift& Shift::measure(const Model& from, const Model& to, const Moments& moments) {
  const std::size_t width = to.weights.size();
  const auto rows = static_cast<double>(moments.rows);
  if (scaled_step_.size() != width) step.weights = sums.times_x.weights = scaled_step_ = to.weights;
  step.bias = to.bias - from.bias;
  for (std::size_t j = 0; j < width; ++j) {
    step.weights[j] = to.weights[j] - from.weights[j];
    scaled_step_[j] = step.weights[j] / moments.scale[j];
  }
  // Δz has a part that all rows share, and a part that follows each row's distance from the mean.
  const double shared = step.net_input({moments.mean.data(), 1});
  sums.times_x.bias = rows * shared;
  sums.squares = term_size = rows * shared * shared;
  for (std::size_t j = 0; j < width; ++j) {
    const double own = dot(moments.scatter.column(j).data(), scaled_step_.data(), width);
    sums.times_x.weights[j] = own / moments.scale[j] + sums.times_x.bias * moments.mean[j];
    sums.squares += own * scaled_step_[j];
    term_size += moments.scatter.column(j)[j] * scaled_step_[j] * scaled_step_[j];
  }
  return *this;
}

double Shift::squares_after(const ErrorSums& before) const {
  const double cross = dot(step.weights.data(), before.times_x.weights.data(), step.weights.size());
  return before.squares + (sums.squares - 2 * (cross + step.bias * before.times_x.bias));
}

}  // namespace perceptron_lab::kernels
