#include "perceptron_lab/data/dataset.hpp"

#include <algorithm>

namespace perceptron_lab {

std::uint8_t Dataset::highest_label() const {
  std::uint8_t highest = 0;
  for (const std::uint8_t label : labels) highest = std::max(highest, label);
  return highest;
}

std::vector<std::int8_t> Dataset::signs_for(std::uint8_t high_class) const {
  std::vector<std::int8_t> signs(labels.size());
  std::ranges::transform(labels, signs.begin(), [=](std::uint8_t label) { return label == high_class ? 1 : -1; });
  return signs;
}

}  // namespace perceptron_lab
