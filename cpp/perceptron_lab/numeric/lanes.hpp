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
// What comparing them gives: all ones where it holds.
using Flags = decltype(Lanes{} < Lanes{});

inline Lanes load(const double* from) {
  Lanes lanes;
  std::memcpy(&lanes, from, sizeof lanes);
  return lanes;
}

inline void store(double* to, Lanes lanes) { std::memcpy(to, &lanes, sizeof lanes); }

// The sum of both lanes, in both lanes.
inline Lanes across(Lanes lanes) { return lanes + Lanes{lanes[1], lanes[0]}; }

// Sixteen flags as sixteen bits, the first one lowest.
[[gnu::always_inline]] inline std::uint32_t to_bits(const std::array<Flags, 8>& flags) {
#ifdef __wasm_simd128__
  // Each narrowing packs two vectors of flags into one.
  using Ints = std::int32_t __attribute__((vector_size(16)));
  const auto narrow = [](auto a, auto b) { return __builtin_wasm_narrow_s_i16x8_i32x4(Ints(a), Ints(b)); };
  const auto eight = [&](const Flags* f) { return narrow(narrow(f[0], f[1]), narrow(f[2], f[3])); };
  return __builtin_wasm_bitmask_i8x16(__builtin_wasm_narrow_s_i8x16_i16x8(eight(flags.data()), eight(&flags[4])));
#else
  std::uint32_t bits = 0;
  for (std::size_t k = 0; k < flags.size(); ++k) bits |= ((flags[k][0] & 1) | (flags[k][1] & 2)) << (2 * k);
  return bits;
#endif
}

// Σ pair(i) over pairs of numbers, plus last(i) for an odd one, in an order chosen for speed.
[[gnu::always_inline]] inline double sum_of(std::size_t count, auto pair, auto last) {
  Lanes even{};
  Lanes odd{};
  std::size_t i = 0;
  for (; i + 4 <= count; i += 4) {
    even += pair(i);
    odd += pair(i + 2);
  }
  if (count % 4 >= 2) even += pair(i);
  const double sum = across(even + odd)[0];
  return count % 2 == 1 ? sum + last(count - 1) : sum;
}

// Σ a·b. Not for net inputs, whose order is fixed.
inline double dot(const double* a, const double* b, std::size_t count) {
  return sum_of(
      count, [=](std::size_t i) { return load(a + i) * load(b + i); }, [=](std::size_t i) { return a[i] * b[i]; });
}

// Σ |a|
inline double total_magnitude(std::span<const double> a) {
  const auto magnitude = [=](std::size_t i) { return std::abs(a[i]); };
  return sum_of(a.size(), [=](std::size_t i) { return Lanes{magnitude(i), magnitude(i + 1)}; }, magnitude);
}

}  // namespace perceptron_lab
