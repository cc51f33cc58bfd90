#include "perceptron_lab/prediction/classifier.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "perceptron_lab/kernels/kernels.hpp"
#include "perceptron_lab/numeric/scaling.hpp"

namespace perceptron_lab {
namespace {

void apply_cut(Cut cut, std::span<const double> z, std::span<std::uint8_t> labels) {
  for (std::size_t i = 0; i < z.size(); ++i) labels[i] = cut.fires(z[i]) ? 1 : 0;
}

Result<Table> encoded(const Encoder& encoder, std::span<const double> cells, std::size_t rows) {
  Table points = Table::from_rows(cells, cells.size() / rows);
  if (const auto checked = check_values(points); !checked) return std::unexpected(checked.error());
  return encoder.encode(std::move(points));
}

}  // namespace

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

Result<void> net_inputs_of_points(const Classifier& classifier, std::span<const double> cells, std::span<double> z) {
  const auto& [encoder, models, cut] = classifier;
  const bool as_given = encoder.products.empty() && encoder.sd.empty() && overflow_guard(models[0]) == 1;
  if (kernels::enabled && as_given && kernels::net_inputs_of_points(cells, models[0], z)) return {};

  const Result<Table> inputs = encoded(encoder, cells, z.size());
  if (!inputs) return std::unexpected(inputs.error());
  std::ranges::copy(net_inputs(models[0], *inputs), z.begin());
  return {};
}

Result<void> classify_points(const Classifier& classifier, std::span<const double> cells,
                             std::span<std::uint8_t> labels) {
  if (classifier.models.size() == 1) {
    std::vector<double> z(labels.size());
    const Result<void> checked = net_inputs_of_points(classifier, cells, z);
    apply_cut(classifier.cut, z, labels);
    return checked;
  }
  const Result<Table> inputs = encoded(classifier.encoder, cells, labels.size());
  if (!inputs) return std::unexpected(inputs.error());
  std::ranges::copy(classify(classifier, *inputs), labels.begin());
  return {};
}

}  // namespace perceptron_lab
