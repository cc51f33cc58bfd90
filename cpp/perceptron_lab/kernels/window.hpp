#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

#include "perceptron_lab/numeric/lanes.hpp"
#include "perceptron_lab/rules/model.hpp"

namespace perceptron_lab::kernels {

// So many neighbouring rows are taken at once: enough independent sums to keep the processor busy.
constexpr std::size_t window = 16;
using Window = std::array<Lanes, window / 2>;

// Each lane adds up one row in the order of Model::net_input, and so gives the same bits.
[[gnu::always_inline]] inline Window net_inputs_of_window(const Table& x, const Model& model, std::size_t first) {
  Window sums;
  const double* cells = x.row(first).first;
  for (std::size_t k = 0; k < sums.size(); ++k) sums[k] = load(cells + 2 * k) * model.weights[0];
  for (std::size_t j = 1; j < x.width(); ++j) {
    cells += x.rows();
    for (std::size_t k = 0; k < sums.size(); ++k) sums[k] += load(cells + 2 * k) * model.weights[j];
  }
  for (Lanes& sum : sums) sum += model.bias;
  return sums;
}

// One bit for each row of a window.
struct Sides {
  std::uint32_t correct;   // t·z > 0
  std::uint32_t too_near;  // z may be 0, so the row need not be a mistake either.
};

// z(k) gives the net inputs of the kth pair of rows. None may be NaN or −0.
[[gnu::always_inline]] inline Sides sides_of(auto z, const std::int8_t* t) {
#ifdef __wasm_simd128__
  // The upper half of a double, read as an integer, has the same sign or is 0. Narrowing keeps that, so one byte will
  // do.
  const auto four = [&](std::size_t k) { return wasm_i32x4_shuffle(z(2 * k), z(2 * k + 1), 1, 3, 5, 7); };
  const v128_t signs =
      wasm_i8x16_narrow_i16x8(wasm_i16x8_narrow_i32x4(four(0), four(1)), wasm_i16x8_narrow_i32x4(four(2), four(3)));
  // A row of the high class needs z > 0, and one of the low class must not have z > −1.
  const v128_t is_low = wasm_i8x16_lt(wasm_v128_load(t), wasm_i8x16_splat(0));
  return {wasm_i8x16_bitmask(wasm_v128_xor(wasm_i8x16_gt(signs, is_low), is_low)),
          wasm_i8x16_bitmask(wasm_i8x16_eq(signs, wasm_i8x16_splat(0)))};
#else
  Sides sides{0, UINT32_MAX};
  for (std::size_t i = 0; i < window; ++i) sides.correct |= std::uint32_t{t[i] * z(i / 2)[i % 2] > 0} << i;
  return sides;
#endif
}

}  // namespace perceptron_lab::kernels
