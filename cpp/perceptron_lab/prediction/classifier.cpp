#include "perceptron_lab/prediction/classifier.hpp"

#include <algorithm>
#include <cmath>

#include "perceptron_lab/kernels/kernels.hpp"
#include "perceptron_lab/numeric/scaling.hpp"

namespace perceptron_lab {

double overflow_guard(const Model& model) {
  double largest = std::abs(model.bias);
  for (const double weight : model.weights) largest = std::max(largest, std::abs(weight));
  return largest < 1e90 ? 1 : unit_scale(largest);  // Inputs reach 1e200 at most, as products.
}

Model scaled(Model model, double factor) {
  for (double& weight : model.weights) weight *= factor;
  model.bias *= factor;
  return model;
}

std::vector<double> net_inputs(const Model& model, const Table& inputs) {
  const double guard = overflow_guard(model);
  std::vector<double> z(inputs.rows());
  kernels::net_inputs(inputs, scaled(model, guard), 0, z);
  if (guard != 1)
    for (double& value : z) value /= guard;
  return z;
}

void apply_cut(Cut cut, std::span<const double> z, std::span<std::uint8_t> labels) {
  for (std::size_t i = 0; i < z.size(); ++i) labels[i] = cut.fires(z[i]) ? 1 : 0;
}

Table class_scores(const Classifier& classifier, const Table& inputs) {
  double guard = 1;
  for (const Model& model : classifier.models) guard = std::min(guard, overflow_guard(model));
  Table scores(inputs.rows(), classifier.class_count());
  // A lone model scores the high class, and its threshold is the low class's score.
  std::size_t label = scores.width() - classifier.models.size();
  if (label == 1) std::ranges::fill(scores.column(0), classifier.cut.threshold * guard);
  for (const Model& model : classifier.models)
    kernels::net_inputs(inputs, scaled(model, guard), 0, scores.column(label++));
  return scores;
}

std::vector<std::uint8_t> classify(const Classifier& classifier, const Table& inputs) {
  std::vector<std::uint8_t> labels(inputs.rows());
  if (classifier.models.size() == 1) {
    apply_cut(classifier.cut, net_inputs(classifier.models[0], inputs), labels);
    return labels;
  }
  const Table scores = class_scores(classifier, inputs);
  for (std::size_t i = 0; i < labels.size(); ++i)
    for (std::size_t label = 1; label < scores.width(); ++label)
      if (scores.row(i)[label] > scores.row(i)[labels[i]]) labels[i] = static_cast<std::uint8_t>(label);
  return labels;
}

}  // namespace perceptron_lab
