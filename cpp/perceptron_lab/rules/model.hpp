#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <vector>

#include "perceptron_lab/data/table.hpp"

namespace perceptron_lab {

// The weights and bias of one neuron: all that the perceptron and Adaline ever learn.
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

  // w += u·x. The bias is the weight of one more input, x₀, which is 1, or 0 for a neuron that has no bias.
  void move(double u, Row x, double x0) {
    for (std::size_t j = 0; j < weights.size(); ++j) weights[j] += u * x[j];
    bias += u * x0;
  }

  // Adds a multiple of another model's weights and bias.
  void add(double factor, const Model& other) { move(factor, {other.weights.data(), 1}, other.bias); }

  bool is_finite() const {
    return std::isfinite(bias) && std::ranges::all_of(weights, [](double w) { return std::isfinite(w); });
  }

  bool operator==(const Model&) const = default;
};

inline Model zeros(std::size_t width) { return {std::vector<double>(width)}; }

// The step function, which turns a net input into a class. Training, counting and shading all ask it.
struct Cut {
  double threshold = 0;
  bool strict = false;  // whether a tie goes to the low class

  bool fires(double z) const { return strict ? z > threshold : z >= threshold; }
};

}  // namespace perceptron_lab
