#pragma once

#include <cstdint>
#include <vector>

#include "perceptron_lab/data/table.hpp"

namespace perceptron_lab {

struct Dataset {
  Table x;
  std::vector<std::uint8_t> labels;  // 0 is the low class and 1 the high one; more classes count on from there.
  // For online learning: how many epochs pass before each row arrives. Empty if all are there from the start.
  std::vector<std::uint32_t> joins_at{};

  std::uint8_t highest_label() const;
  std::vector<std::int8_t> signs_for(std::uint8_t high_class) const;  // +1 for its rows, and −1 for the others
};

}  // namespace perceptron_lab
