#include "perceptron_lab/data/dataset.hpp"

#include <algorithm>

namespace perceptron_lab {

std::uint8_t Dataset::highest_label() const {
  std::uint8_t highest = 0;
  for (const std::uint8_t label : labels) highest = std::max(highest, label);
  return highest;
}

std::vector<float> Dataset::signs_for(std::uint8_t high_class) const {
  std::vector<float> signs(labels.size());
  std::ranges::transform(labels, signs.begin(), [=](std::uint8_t label) { return label == high_class ? 1.0F : -1.0F; });
  return signs;
}

}  // namespace perceptron_lab
