#pragma once

#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>

namespace perceptron_lab {

// Two doubles that one instruction works on at once, natively and in WebAssembly.
using Lanes = double __attribute__((vector_size(16)));
// Four floats, likewise, and what comparing them gives: all ones where it holds.
using Floats = float __attribute__((vector_size(16)));
using Flags = decltype(Floats{} < Floats{});

inline Lanes load(const double* from) {
  Lanes lanes;
  std::memcpy(&lanes, from, sizeof lanes);
  return lanes;
}

inline Floats load(const float* from) {
  Floats floats;
  std::memcpy(&floats, from, sizeof floats);
  return floats;
}

inline Lanes both(double value) { return Lanes{value, value}; }

inline Lanes magnitudes(Lanes lanes) { return Lanes{std::abs(lanes[0]), std::abs(lanes[1])}; }

inline void store(double* to, Lanes lanes) { std::memcpy(to, &lanes, sizeof lanes); }

// The sum of both lanes, in both lanes.
inline Lanes across(Lanes lanes) { return lanes + Lanes{lanes[1], lanes[0]}; }

// Sixteen flags as sixteen bits, the first one lowest.
[[gnu::always_inline]] inline std::uint32_t to_bits(const std::array<Flags, 4>& flags) {
#ifdef __wasm_simd128__
  // Each narrowing packs two vectors of flags into one.
  const auto low = __builtin_wasm_narrow_s_i16x8_i32x4(flags[0], flags[1]);
  const auto high = __builtin_wasm_narrow_s_i16x8_i32x4(flags[2], flags[3]);
  return __builtin_wasm_bitmask_i8x16(__builtin_wasm_narrow_s_i8x16_i16x8(low, high));
#else
  Flags bits{};
  for (int k = 0; k < 4; ++k) bits |= flags[k] & (Flags{1, 2, 4, 8} << (4 * k));
  return bits[0] | bits[1] | bits[2] | bits[3];
#endif
}

// Σ a·b, added up in the fastest order. Not for a perceptron's net inputs, whose order is fixed.
double dot(const double* a, const double* b, std::size_t count);

// No |a| is larger, and the largest is within a millionth of it. NaN if any is not finite.
double magnitude_bound(std::span<const double> a);

}  // namespace perceptron_lab
