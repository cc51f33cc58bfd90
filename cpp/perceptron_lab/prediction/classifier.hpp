#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "perceptron_lab/data/encoder.hpp"
#include "perceptron_lab/rules/model.hpp"

namespace perceptron_lab {

// All that it takes to classify a point. With one model there are two classes, and the cut decides. With several,
// each stands for one class against the rest: the largest net input wins, and the first on a tie.
struct Classifier {
  Encoder encoder;
  std::vector<Model> models;
  Cut cut;

  std::size_t class_count() const { return models.size() == 1 ? 2 : models.size(); }
};

// 1 for an ordinary model. For one so large that its net inputs could overflow, a power of two to shrink it by.
double overflow_guard(const Model& model);
Model scaled(Model model, double factor);

// These take inputs that are already encoded, and never answer NaN.
std::vector<double> net_inputs(const Model& model, const Table& inputs);
std::vector<std::uint8_t> classify(const Classifier& classifier, const Table& inputs);

// These take one or more points in the data's own units, row after row. They write an answer for each, or name the
// first cell that is not a number within the limits. The net inputs are the first model's.
Result<void> net_inputs_of_points(const Classifier& classifier, std::span<const double> cells, std::span<double> z);
Result<void> classify_points(const Classifier& classifier, std::span<const double> cells,
                             std::span<std::uint8_t> labels);

// One column for each class, of which the largest wins. Only the differences between columns have a meaning.
Table class_scores(const Classifier& classifier, const Table& inputs);

}  // namespace perceptron_lab
