#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <vector>

#include "perceptron_lab/data/table.hpp"

namespace perceptron_lab {

// One neuron: all that the perceptron and Adaline ever learn.
struct Model {
  std::vector<double> weights;
  double bias = 0;

  // z = x₁w₁ + x₂w₂ + … + b. Points often land exactly on the boundary, where the last bit decides, so the order
  // of this sum is part of the rule: left to right, bias last.
  double net_input(Row x) const {
    double z = x[0] * weights[0];
    for (std::size_t j = 1; j < weights.size(); ++j) z += x[j] * weights[j];
    return z + bias;
  }

  // w += u·x and b += u. Both rules learn by this move, and differ only in how they choose u.
  void move(double u, Row x, bool use_bias) {
    for (std::size_t j = 0; j < weights.size(); ++j) weights[j] += u * x[j];
    if (use_bias) bias += u;
  }

  bool is_finite() const {
    return std::isfinite(bias) && std::ranges::all_of(weights, [](double w) { return std::isfinite(w); });
  }

  bool operator==(const Model&) const = default;
};

// The step function, which turns a net input into a class. Training, counting and shading all ask it.
struct Cut {
  double threshold = 0;
  bool strict = false;  // whether a tie goes to the low class

  bool fires(double z) const { return strict ? z > threshold : z >= threshold; }
};

}  // namespace perceptron_lab
