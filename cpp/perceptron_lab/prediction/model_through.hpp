#pragma once

#include <algorithm>
#include <cmath>
#include <utility>

#include "perceptron_lab/numeric/scaling.hpp"
#include "perceptron_lab/prediction/classifier.hpp"

namespace perceptron_lab {

// The model whose boundary runs through two points of the plane, with the high class on the left when going from the
// first to the second. Its w is as long as the classifier's, so that dragging a line does not change how fast it
// learns. Without a bias the line must pass through the origin, and is only parallel to the two points.
inline Model model_through(const Classifier& classifier, Table two_points, bool use_bias) {
  const auto length = [](double x, double y) {
    const double scale = unit_scale(std::max(std::abs(x), std::abs(y)));
    return std::sqrt((x * scale) * (x * scale) + (y * scale) * (y * scale)) / scale;
  };
  const Table inputs = classifier.encoder.encode(std::move(two_points));
  const double across = inputs.row(1)[0] - inputs.row(0)[0];
  const double up = inputs.row(1)[1] - inputs.row(0)[1];
  Model model = classifier.models[0];
  const double distance = length(across, up);
  if (distance == 0) return model;

  double size = length(model.weights[0], model.weights[1]);
  if (size == 0 || overflow_guard(model) != 1) size = 1;
  std::ranges::fill(model.weights, 0);
  model.weights[0] = -up / distance * size;
  model.weights[1] = across / distance * size;
  model.bias = 0;
  if (use_bias) model.bias = classifier.cut.threshold - model.net_input(inputs.row(0));
  return model;
}

}  // namespace perceptron_lab
