#pragma once

#include <span>

#include "perceptron_lab/rules/model.hpp"

namespace perceptron_lab::kernels {

// Fills `z` with the net inputs of points that lie row after row, with the bits of Model::net_input. That takes less
// than turning them into a Table would. It declines, with false, if they are very few or a cell may be beyond the
// limits.
bool net_inputs_of_points(std::span<const double> cells, const Model& model, std::span<double> z);

}  // namespace perceptron_lab::kernels
