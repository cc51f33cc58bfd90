#include "perceptron_lab/analysis/bowl.hpp"

#include <cmath>
#include <utility>

#include "perceptron_lab/numeric/lanes.hpp"
#include "perceptron_lab/numeric/scaling.hpp"
#include "perceptron_lab/numeric/symmetric.hpp"
#include "perceptron_lab/training/scan.hpp"

namespace perceptron_lab {
namespace {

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

// A symmetric matrix over the weights, and then the bias if there is one.
Table matrix_for(const Task& task) {
  const std::size_t size = task.x().width() + (task.settings.use_bias ? 1 : 0);
  return {size, size};
}

}  // namespace

const Shift& Shift::measure(const Model& from, const Model& to, const Moments& moments) {
  const std::size_t width = to.weights.size();
  const auto rows = static_cast<double>(moments.rows);
  if (scaled_step_.size() != width) step.weights = sums.times_x = scaled_step_ = to.weights;
  step.bias = to.bias - from.bias;
  for (std::size_t j = 0; j < width; ++j) {
    step.weights[j] = to.weights[j] - from.weights[j];
    scaled_step_[j] = step.weights[j] / moments.scale[j];
  }
  // Δz has a part that all rows share, and a part that follows each row's distance from the mean.
  const double shared = step.net_input({moments.mean.data(), 1});
  sums.plain = rows * shared;
  sums.squares = term_size = rows * shared * shared;
  for (std::size_t j = 0; j < width; ++j) {
    const double own = dot(moments.scatter.column(j).data(), scaled_step_.data(), width);
    sums.times_x[j] = own / moments.scale[j] + sums.plain * moments.mean[j];
    sums.squares += own * scaled_step_[j];
    term_size += moments.scatter.column(j)[j] * scaled_step_[j] * scaled_step_[j];
  }
  return *this;
}

Optimum least_squares(const Task& task) {
  const Moments moments = moments_to_solve(task);
  const Cholesky normal_equations(moments.scatter);
  const std::size_t width = task.x().width();
  const auto rows = static_cast<double>(moments.rows);
  double mean_target = 0;
  for (std::size_t i = 0; i < moments.rows; ++i) mean_target += task.target(i);
  mean_target /= rows;

  // The first pass solves, the second corrects its rounding, and the third measures what is left.
  Model fit{std::vector<double>(width), task.settings.use_bias ? mean_target : 0};
  adaline::ErrorSums sums;
  std::vector<double> e;
  for (int pass = 0; pass < 3; ++pass) {
    if (pass > 0) {
      const std::vector<double> correction = normal_equations.solve(sums.times_x);
      for (std::size_t j = 0; j < width; ++j) fit.weights[j] += correction[j];
      if (task.settings.use_bias) fit.bias += sums.plain / rows;
    }
    sums = {std::vector<double>(width)};
    moments.for_each_block(task.x(), [&](const Table& u, std::size_t first, std::size_t count) {
      e.resize(count);
      add_errors(task, u, 0, fit, first, e, sums);
    });
  }

  for (std::size_t j = 0; j < width; ++j) {
    fit.weights[j] *= moments.scale[j];
    fit.bias -= fit.weights[j] * moments.mean[j];
  }
  const double variance = (task.settings.target(+1) - mean_target) * (mean_target - task.settings.target(-1));
  return {std::move(fit), sums.squares, variance};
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

// A small eigenvalue drowns in the rounding of a large one, so this takes the largest of the inverse instead.
GentlestCurvature gentlest_curvature(const Task& task) {
  const Moments moments = moments_to_solve(task);
  const Cholesky normal_equations(moments.scatter);
  const std::size_t width = task.x().width();
  Table inverse = matrix_for(task);
  for (std::size_t i = 0; i < inverse.rows(); ++i) {
    std::vector<double> unit(width);
    for (std::size_t j = 0; j < width; ++j)
      unit[j] = (i == width ? -moments.mean[j] : double(i == j)) * moments.scale[j];
    const std::vector<double> solved = normal_equations.solve(unit);
    const std::span<double> column = inverse.column(i);
    for (std::size_t j = 0; j < width; ++j) column[j] = solved[j] * moments.scale[j];
    if (task.settings.use_bias)
      column[width] = double(i == width) / double(moments.rows) - dot(column.data(), moments.mean.data(), width);
  }
  const double largest = largest_eigenvalue(std::move(inverse));
  return {std::isnan(largest) ? 0 : 1 / largest, normal_equations.is_singular()};
}

}  // namespace perceptron_lab
