#include "perceptron_lab/analysis/bowl.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <numeric>
#include <utility>

#include "perceptron_lab/analysis/basis.hpp"
#include "perceptron_lab/analysis/symmetric.hpp"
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

// Least squares on a task's training rows, in centred and scaled columns.
//
// The normal equations square the data's condition number, so they cannot tell a column that nearly follows from the
// others from one that does so exactly. They serve for the clearly independent columns alone. What those leave of each
// other column is measured on the rows themselves, and made orthogonal by Gram-Schmidt.
class LeastSquares {
 public:
  struct Fit {
    Model model;
    std::vector<double> errors;  // target − z, for each row

    double squares() const { return dot(errors.data(), errors.data(), errors.size()); }
    // Moves along a direction, which is a fit to targets of 0, to where the errors are least.
    void minimize_along(const Fit& direction) {
      const double step = -dot(errors.data(), direction.errors.data(), errors.size()) / direction.squares();
      add_multiple(errors.data(), direction.errors.data(), step, errors.size());
      add_multiple(model.weights.data(), direction.model.weights.data(), step, model.weights.size());
      model.bias += step * direction.model.bias;
    }
  };

  explicit LeastSquares(const Task& task)
      : task_(&task), moments_(moments_to_solve(task)), normal_equations_(moments_.scatter, clearly_independent) {
    find_shallow_directions();
  }

  const Moments& moments() const { return moments_; }
  const Cholesky& normal_equations() const { return normal_equations_; }

  // The best fit that changes only the bias and the weights of the clearly independent columns.
  // The first pass solves, the second corrects its rounding, and the third measures what is left.
  Fit fit(Model start, const std::vector<double>& targets) const {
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

  // The other directions in which the net inputs change by more than the data's rounding. Their errors are orthogonal.
  const std::vector<Fit>& shallow_directions() const { return shallow_; }
  // Whether some column is constant, or follows from the others to within the rounding of their values.
  bool is_singular() const { return normal_equations_.rank() + shallow_.size() < moments_.mean.size(); }

  // The same model for the columns as they are trained on.
  Model unscaled(Model model) const {
    for (std::size_t j = 0; j < model.weights.size(); ++j) {
      model.weights[j] *= moments_.scale[j];
      model.bias -= model.weights[j] * moments_.mean[j];
    }
    return model;
  }

 private:
  void find_shallow_directions() {
    const std::size_t width = moments_.mean.size();
    // Dependent columns are common and nearly dependent ones rare, so one irrational mix of them all is tried first.
    Model mix = zeros(width);
    for (std::size_t j = 0; j < width; ++j) {
      const bool left_out = moments_.scatter.column(j)[j] > 0 && !normal_equations_.solves_for(j);
      if (left_out) mix.weights[j] = std::sqrt(std::numbers::pi + double(j));
    }
    if (std::ranges::max(mix.weights) == 0) return;
    const std::vector<double> zero_targets(moments_.rows);
    if (size_over_rounding(fit(mix, zero_targets)) <= 1) return;

    std::vector<Fit> candidates;
    for (std::size_t j = 0; j < width; ++j) {
      if (mix.weights[j] == 0) continue;
      Model unit = zeros(width);
      unit.weights[j] = 1;
      candidates.push_back(fit(std::move(unit), zero_targets));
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

  // How far the net inputs move along a direction, over how far the last bits of the given values could move them.
  double size_over_rounding(const Fit& direction) const {
    const Encoder& encoder = task_->problem->encoder();
    double magnitude = 0;
    for (std::size_t j = 0; j < moments_.mean.size(); ++j) {
      // Centring takes a large mean away, but not the rounding that came with it.
      const bool standardized = j < encoder.sd.size() && encoder.sd[j] > 0;
      const double mean = std::abs(standardized ? encoder.mean[j] : moments_.mean[j]);
      const double removed = mean < exact_above ? mean * moments_.scale[j] / (standardized ? encoder.sd[j] : 1) : 0;
      magnitude += std::abs(direction.model.weights[j]) * (1 + removed);
    }
    return std::sqrt(direction.squares() / double(moments_.rows)) /
           (std::numeric_limits<double>::epsilon() * magnitude);
  }

  const Task* task_;
  Moments moments_;
  Cholesky normal_equations_;
  std::vector<Fit> shallow_;
};

// A symmetric matrix over the weights, and then the bias if there is one.
Table matrix_for(const Task& task) {
  const std::size_t size = task.x().width() + (task.settings.use_bias ? 1 : 0);
  return {size, size};
}

}  // namespace

kernels::ErrorSums sum_errors(const Task& task, const Model& model) {
  kernels::ErrorSums sums{zeros(task.x().width())};
  kernels::add_errors(task, model, 0, task.problem->training_rows(), sums);
  return sums;
}

Optimum least_squares(const Task& task) {
  const LeastSquares solver(task);
  std::vector<double> targets(task.problem->training_rows());
  double mean_target = 0;
  for (std::size_t i = 0; i < targets.size(); ++i) mean_target += targets[i] = task.target(i);
  mean_target /= static_cast<double>(targets.size());

  const Model level{std::vector<double>(task.x().width()), task.settings.use_bias ? mean_target : 0};
  LeastSquares::Fit fit = solver.fit(level, targets);
  const double reachable_squares = fit.squares();
  for (const LeastSquares::Fit& direction : solver.shallow_directions()) fit.minimize_along(direction);
  const double variance = (task.settings.target(+1) - mean_target) * (mean_target - task.settings.target(-1));
  return {solver.unscaled(fit.model), fit.squares(), variance, reachable_squares};
}

double steepest_curvature(const Task& task) {
  const Moments& moments = task.problem->moments();
  const std::size_t width = task.x().width();
  const auto mean = [&](std::size_t j) { return j < width ? moments.mean[j] : 1; };
  Table gram = matrix_for(task);
  for (std::size_t i = 0; i < gram.rows(); ++i) {
    for (std::size_t j = 0; j < gram.rows(); ++j) {
      double& entry = gram.column(i)[j] = double(moments.rows) * mean(i) * mean(j);
      if (i < width && j < width) entry += moments.scatter.column(i)[j] / moments.scale[i] / moments.scale[j];
    }
  }
  return largest_eigenvalue(std::move(gram));
}

// A small eigenvalue is lost in the rounding of a large one, so this takes the largest of the inverse instead.
GentlestCurvature gentlest_curvature(const Task& task) {
  const LeastSquares solver(task);
  const Moments& moments = solver.moments();
  const std::size_t width = task.x().width();
  Table inverse = matrix_for(task);
  for (std::size_t i = 0; i < inverse.rows(); ++i) {
    std::vector<double> unit(width);
    for (std::size_t j = 0; j < width; ++j)
      unit[j] = (i == width ? -moments.mean[j] : double(i == j)) * moments.scale[j];
    const std::vector<double> solved = solver.normal_equations().solve(unit);
    const std::span<double> column = inverse.column(i);
    for (std::size_t j = 0; j < width; ++j) column[j] = solved[j] * moments.scale[j];
    if (task.settings.use_bias)
      column[width] = double(i == width) / double(moments.rows) - dot(column.data(), moments.mean.data(), width);
  }
  for (const LeastSquares::Fit& direction : solver.shallow_directions()) {
    Model step = solver.unscaled(direction.model);
    step.weights.push_back(step.bias);
    const double squares = direction.squares();
    for (std::size_t i = 0; i < inverse.rows(); ++i)
      add_multiple(inverse.column(i).data(), step.weights.data(), step.weights[i] / squares, inverse.rows());
  }
  const double largest = largest_eigenvalue(std::move(inverse));
  return {std::isnan(largest) ? 0 : 1 / largest, solver.is_singular()};
}

}  // namespace perceptron_lab
