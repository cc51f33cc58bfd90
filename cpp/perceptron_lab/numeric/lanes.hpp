#pragma once

#include <cstddef>
#include <cstring>

namespace perceptron_lab {

// Two doubles that one instruction works on at once, natively and in WebAssembly.
using Lanes = double __attribute__((vector_size(16)));

inline Lanes load(const double* from) {
  Lanes lanes;
  std::memcpy(&lanes, from, sizeof lanes);
  return lanes;
}

inline void store(double* to, Lanes lanes) { std::memcpy(to, &lanes, sizeof lanes); }

// Σ a·b, in an order chosen for speed. Not for net inputs, whose order is fixed.
inline double dot(const double* a, const double* b, std::size_t count) {
  Lanes even{};
  Lanes odd{};
  std::size_t i = 0;
  for (; i + 4 <= count; i += 4) {
    even += load(a + i) * load(b + i);
    odd += load(a + i + 2) * load(b + i + 2);
  }
  double sum = (even[0] + odd[0]) + (even[1] + odd[1]);
  for (; i < count; ++i) sum += a[i] * b[i];
  return sum;
}

}  // namespace perceptron_lab
