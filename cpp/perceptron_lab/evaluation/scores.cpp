#include "perceptron_lab/evaluation/scores.hpp"

namespace perceptron_lab {
namespace {

std::optional<double> share(double part, double whole) {
  return whole > 0 ? std::optional(part / whole) : std::nullopt;
}

}  // namespace

std::optional<double> Confusion::accuracy() const {
  double correct = 0;
  double all = 0;
  for (std::size_t label = 0; label < classes; ++label) correct += at(label, label);
  for (const std::uint32_t count : counts) all += count;
  return share(correct, all);
}

std::optional<double> Confusion::precision(std::size_t label) const {
  double predicted = 0;
  for (std::size_t actual = 0; actual < classes; ++actual) predicted += at(actual, label);
  return share(at(label, label), predicted);
}

std::optional<double> Confusion::recall(std::size_t label) const {
  double actual = 0;
  for (std::size_t predicted = 0; predicted < classes; ++predicted) actual += at(label, predicted);
  return share(at(label, label), actual);
}

}  // namespace perceptron_lab
