#include "perceptron_lab/analysis/bowl.hpp"

#include <cmath>
#include <utility>

#include "perceptron_lab/analysis/basis.hpp"
#include "perceptron_lab/analysis/least_squares.hpp"
#include "perceptron_lab/analysis/symmetric.hpp"
#include "perceptron_lab/numeric/lanes.hpp"

namespace perceptron_lab {
namespace {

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
