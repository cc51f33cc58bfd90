#pragma once

#include "perceptron_lab/rules/model.hpp"
#include "perceptron_lab/settings.hpp"

// Rosenblatt's perceptron: look at one sample, and if it is on the wrong side, move the line towards it.
// Throughout, t is +1 for a sample of the high class and −1 for one of the low class.
namespace perceptron_lab::perceptron {

// The error is taken after the step function, so it is 0 for every sample that is classified correctly.
inline double error(double z, double t, const Settings& settings) {
  if (settings.update == Update::margin) return t * z <= 0 ? t : 0;

  const double y = settings.target(t);
  const double prediction = settings.target(z >= 0 ? +1 : -1);
  return y - prediction;
}

// Shows the neuron one sample. Returns whether it made an update.
inline bool learn(Model& model, Row x, double t, const Settings& settings) {
  const double e = error(model.net_input(x), t, settings);
  if (e == 0) return false;
  model.move(settings.eta * e, x, settings.use_bias);
  return true;
}

// What the rule goes downhill on: 0 on the right side, and growing with the distance on the wrong one.
inline double criterion(double z, double t) { return std::max(0.0, -t * z); }

}  // namespace perceptron_lab::perceptron
