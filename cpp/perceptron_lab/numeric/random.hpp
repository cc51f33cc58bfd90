#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "perceptron_lab/numeric/twister.hpp"

namespace perceptron_lab {

// The random numbers of NumPy's RandomState(seed), so that a student's notebook gives the same run.
// The standard library's own distributions differ from one compiler to the next.
class Random {
 public:
  explicit Random(std::uint32_t seed) : twister_(seed) {}

  double uniform();                          // random_sample()
  double normal();                           // standard_normal()
  std::uint32_t below(std::uint32_t bound);  // randint(bound)
  void shuffle(std::span<std::uint32_t> items);

 private:
  Twister twister_;
  std::optional<double> spare_normal_;
};

}  // namespace perceptron_lab
