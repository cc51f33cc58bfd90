#pragma once

#include <cstddef>
#include <vector>

#include "perceptron_lab/rules/model.hpp"
#include "perceptron_lab/settings.hpp"

// Widrow and Hoff's Adaline: gradient descent on the squared error. Its activation is the net input itself.
// Read `auto` as Model and double. It also admits faster stand-ins, which have the same net_input and move.
namespace perceptron_lab::adaline {

// The error is taken before the step function, so even a correctly classified sample has one.
inline auto error(auto& model, Row x, auto y) { return y - model.net_input(x); }

// What multiplies Σe·x in an update: η, times what differentiating the loss leaves in front of the sum.
inline double rate(const Settings& settings, std::size_t batch) {
  return settings.loss == Loss::mse ? settings.eta * (2 / static_cast<double>(batch)) : settings.eta;
}

// Stochastic descent: one sample, one update. Returns the error that it had before.
inline auto learn(auto& model, Row x, auto y, const Settings& settings) {
  const auto e = error(model, x, y);
  model.move(rate(settings, 1) * e, x, settings.use_bias);
  return e;
}

// The errors of a batch of samples, added up.
struct ErrorSums {
  std::vector<double> times_x;  // Σe·x, which points downhill
  double plain = 0;             // Σe, the same for the bias, whose input is 1
  double squares = 0;           // Σe²
};

// Batch descent: many samples, one update.
inline void learn(Model& model, const ErrorSums& sums, std::size_t batch, const Settings& settings) {
  const double step = rate(settings, batch);
  for (std::size_t j = 0; j < model.weights.size(); ++j) model.weights[j] += step * sums.times_x[j];
  if (settings.use_bias) model.bias += step * sums.plain;
}

// The loss that the books plot, from the Σe² of `rows` samples.
inline double loss(double squares, std::size_t rows, const Settings& settings) {
  const auto n = static_cast<double>(rows);
  if (settings.loss == Loss::mse) return squares / n;
  return settings.rule == Rule::adaline_sgd ? squares / (2 * n) : squares / 2;
}

}  // namespace perceptron_lab::adaline
