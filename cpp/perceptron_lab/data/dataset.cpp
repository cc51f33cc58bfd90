#include "perceptron_lab/data/dataset.hpp"

#include <algorithm>

namespace perceptron_lab {

std::uint8_t Dataset::highest_label() const {
  std::uint8_t highest = 0;
  for (const std::uint8_t label : labels) highest = std::max(highest, label);
  return highest;
}

}  // namespace perceptron_lab
