#pragma once

#include <cmath>
#include <cstddef>
#include <cstring>
#include <span>

namespace perceptron_lab {

// Two doubles that one instruction works on at once, natively and in WebAssembly.
using Lanes = double __attribute__((vector_size(16)));

inline Lanes load(const double* from) {
  Lanes lanes;
  std::memcpy(&lanes, from, sizeof lanes);
  return lanes;
}

inline Lanes both(double value) { return Lanes{value, value}; }

inline Lanes magnitudes(Lanes lanes) { return Lanes{std::abs(lanes[0]), std::abs(lanes[1])}; }

inline void store(double* to, Lanes lanes) { std::memcpy(to, &lanes, sizeof lanes); }

// The sum of both lanes, in both lanes.
inline Lanes across(Lanes lanes) { return lanes + Lanes{lanes[1], lanes[0]}; }

// Σ a·b, added up in the fastest order. Not for a perceptron's net inputs, whose order is fixed.
double dot(const double* a, const double* b, std::size_t count);

// No |a| is larger, and the largest is within a millionth of it. NaN if any is not finite.
double magnitude_bound(std::span<const double> a);

}  // namespace perceptron_lab
