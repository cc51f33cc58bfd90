#include "perceptron_lab/analysis/least_squares.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <numeric>
#include <utility>

#include "perceptron_lab/analysis/basis.hpp"
#include "perceptron_lab/kernels/kernels.hpp"
#include "perceptron_lab/numeric/lanes.hpp"
#include "perceptron_lab/numeric/scaling.hpp"

namespace perceptron_lab {
namespace {

// Of a column's variance. With so much left unexplained by the others, one refinement gives full accuracy.
constexpr double clearly_independent = 1e-9;
// Values so large are taken for whole numbers, such as timestamps, whose last bits are data and not rounding.
constexpr double exact_above = 1e13;

// A bias absorbs the means, so the weights are solved for on centred columns. Without one, the origin stays put.
Moments moments_to_solve(const Task& task) {
  Moments moments = task.problem->moments();
  if (task.settings.use_bias) return moments;
  const Moments centred = moments;
  const std::size_t width = moments.mean.size();
  for (std::size_t j = 0; j < width; ++j) {
    const bool varies = centred.scatter.column(j)[j] > 0;
    moments.scale[j] = unit_scale(std::abs(centred.mean[j]) + (varies ? 1 / centred.scale[j] : 0));
    moments.mean[j] = 0;
  }
  for (std::size_t i = 0; i < width; ++i) {
    for (std::size_t j = 0; j < width; ++j) {
      double& entry = moments.scatter.column(i)[j];
      entry = entry * (moments.scale[i] / centred.scale[i]) * (moments.scale[j] / centred.scale[j]) +
              double(moments.rows) * (centred.mean[i] * moments.scale[i]) * (centred.mean[j] * moments.scale[j]);
    }
  }
  return moments;
}

}  // namespace

double LeastSquares::Fit::squares() const { return dot(errors.data(), errors.data(), errors.size()); }

void LeastSquares::Fit::minimize_along(const Fit& direction) {
  const double step = -dot(errors.data(), direction.errors.data(), errors.size()) / direction.squares();
  add_multiple(errors.data(), direction.errors.data(), step, errors.size());
  add_multiple(model.weights.data(), direction.model.weights.data(), step, model.weights.size());
  model.bias += step * direction.model.bias;
}

LeastSquares::LeastSquares(const Task& task)
    : task_(&task), moments_(moments_to_solve(task)), normal_equations_(moments_.scatter, clearly_independent) {
  find_shallow_directions();
}

// The first pass solves, the second corrects its rounding, and the third measures what is left.
LeastSquares::Fit LeastSquares::fit(Model start, const std::vector<double>& targets) const {
  Fit fit{std::move(start), targets};
  const std::size_t width = fit.model.weights.size();
  for (int pass = 0;; ++pass) {
    std::vector<double> times_u(width);
    moments_.for_each_block(task_->x(), [&](const Table& u, std::size_t first, std::size_t count) {
      const std::span<double> e(&fit.errors[first], count);
      kernels::net_inputs(u, fit.model, 0, e);
      for (std::size_t i = 0; i < count; ++i) e[i] = targets[first + i] - e[i];
      for (std::size_t j = 0; j < width; ++j) times_u[j] += dot(u.column(j).data(), e.data(), count);
    });
    if (pass == 2) return fit;
    add_multiple(fit.model.weights.data(), normal_equations_.solve(times_u).data(), 1, width);
    if (task_->settings.use_bias)
      fit.model.bias += std::accumulate(fit.errors.begin(), fit.errors.end(), 0.0) / double(moments_.rows);
  }
}

Model LeastSquares::unscaled(Model model) const {
  for (std::size_t j = 0; j < model.weights.size(); ++j) {
    model.weights[j] *= moments_.scale[j];
    model.bias -= model.weights[j] * moments_.mean[j];
  }
  return model;
}

// How far the net inputs move along a direction, over how far the last bits of the given values could move them.
double LeastSquares::size_over_rounding(const Fit& direction) const {
  const Encoder& encoder = task_->problem->encoder();
  double magnitude = 0;
  for (std::size_t j = 0; j < moments_.mean.size(); ++j) {
    // Centring takes a large mean away, but not the rounding that came with it.
    const bool standardized = j < encoder.sd.size() && encoder.sd[j] > 0;
    const double mean = std::abs(standardized ? encoder.mean[j] : moments_.mean[j]);
    const double removed = mean < exact_above ? mean * moments_.scale[j] / (standardized ? encoder.sd[j] : 1) : 0;
    magnitude += std::abs(direction.model.weights[j]) * (1 + removed);
  }
  return std::sqrt(direction.squares() / double(moments_.rows)) / (std::numeric_limits<double>::epsilon() * magnitude);
}

void LeastSquares::find_shallow_directions() {
  const std::size_t width = moments_.mean.size();
  // Dependent columns are common and nearly dependent ones rare, so one irrational mix of them all is tried first.
  Model mix{std::vector<double>(width)};
  for (std::size_t j = 0; j < width; ++j) {
    const bool left_out = moments_.scatter.column(j)[j] > 0 && !normal_equations_.solves_for(j);
    if (left_out) mix.weights[j] = std::sqrt(std::numbers::pi + double(j));
  }
  if (std::ranges::max(mix.weights) == 0) return;
  const std::vector<double> zeros(moments_.rows);
  if (size_over_rounding(fit(mix, zeros)) <= 1) return;

  std::vector<Fit> candidates;
  for (std::size_t j = 0; j < width; ++j) {
    if (mix.weights[j] == 0) continue;
    Model unit{std::vector<double>(width)};
    unit.weights[j] = 1;
    candidates.push_back(fit(std::move(unit), zeros));
  }
  while (!candidates.empty()) {
    std::vector<double> sizes(candidates.size());
    for (std::size_t k = 0; k < sizes.size(); ++k) sizes[k] = size_over_rounding(candidates[k]);
    const auto clearest = std::ranges::max_element(sizes);
    if (*clearest <= 1) return;
    std::swap(candidates[clearest - sizes.begin()], candidates.back());
    shallow_.push_back(std::move(candidates.back()));
    candidates.pop_back();
    for (Fit& candidate : candidates) candidate.minimize_along(shallow_.back());
  }
}

}  // namespace perceptron_lab
