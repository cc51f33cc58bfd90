#pragma once

#include <cstdint>
#include <span>

#include "perceptron_lab/error.hpp"
#include "perceptron_lab/prediction/classifier.hpp"

// These answer for new points, given in the data's own units and row after row. They write one answer for each of one
// or more points, or name the first cell that is not a number within the limits.
namespace perceptron_lab {

// Of the first model.
Result<void> net_inputs_of_points(const Classifier& classifier, std::span<const double> cells, std::span<double> z);
Result<void> classify_points(const Classifier& classifier, std::span<const double> cells,
                             std::span<std::uint8_t> labels);

}  // namespace perceptron_lab
