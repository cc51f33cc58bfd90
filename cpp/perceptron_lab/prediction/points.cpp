#include "perceptron_lab/prediction/points.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "perceptron_lab/kernels/kernels.hpp"
#include "perceptron_lab/kernels/points.hpp"

namespace perceptron_lab {
namespace {

Result<Table> encoded(const Encoder& encoder, std::span<const double> cells, std::size_t rows) {
  Table points = Table::from_rows(cells, cells.size() / rows);
  if (const auto checked = check_values(points); !checked) return std::unexpected(checked.error());
  return encoder.encode(std::move(points));
}

}  // namespace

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
