#pragma once

#include <algorithm>
#include <cmath>

namespace perceptron_lab {

// The power of two that brings `magnitude` near 1. Multiplying by a power of two rounds nothing, so it guards
// against overflow and underflow without changing a single bit of an ordinary result.
inline double unit_scale(double magnitude) {
  int exponent = 0;
  std::frexp(magnitude, &exponent);
  return std::ldexp(1.0, -std::clamp(exponent, -1000, 1000));
}

}  // namespace perceptron_lab
