#pragma once

#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>

#include "perceptron_lab/data/sketch.hpp"
#include "perceptron_lab/limits.hpp"
#include "perceptron_lab/numeric/lanes.hpp"
#include "perceptron_lab/rules/model.hpp"

namespace perceptron_lab {

// One bit for each row of a window. A row with neither is too near the boundary to tell.
struct Sides {
  std::uint32_t right;
  std::uint32_t wrong;
};

// A model in single precision that knows how far off its net inputs can be. So what it says of a row's side is
// certain, and it leaves the few close calls to the real model. A `fixed_width` lets it live in registers.
template <std::size_t fixed_width = 0>
class RoughModel {
 public:
  // Its weights are the model's in units of `step`, so that a move only has to add a row of the sketch. Each move
  // adds rounding errors, and it has room for those of about so many `moves`.
  [[gnu::always_inline]] RoughModel(const Model& model, const Sketch& sketch, double threshold, double step,
                                    float moves)
      : width_(model.weights.size()), sizes_(sketch.sizes.data()) {
    const double scale = 1 / step;
    auto terms = static_cast<float>(threshold * scale);
    for (std::size_t j = 0; j <= width(); ++j) {
      const auto weight = static_cast<float>((j == 0 ? model.bias - threshold : model.weights[j - 1]) * scale);
      weights_[j] = all(weight);
      terms += (std::abs(weight) + 1e-30F) * sizes_[j];  // which covers a weight that is too small for a float
    }
    room_ = moves * terms;
    // A term of a net input goes through fewer than width + 8 roundings, each of 2⁻²⁴ at most. Where either model
    // could leave the range of its numbers, nothing is trusted.
    const bool in_range = terms + room_ < 1e37F && step > 1e-200 && step < 1e200;
    doubt_ = in_range ? (terms + room_) * (static_cast<float>(width() + 8) * 0x1p-24F) : HUGE_VALF;
  }

  std::size_t width() const { return fixed_width > 0 ? fixed_width : width_; }

  // Returns whether there was room. If not, it must not be asked any more.
  [[gnu::always_inline]] bool move(const SketchRows& rows, std::size_t row, bool use_bias) {
    if (use_bias) weights_[0] += rows.column(0)[row];
    float terms = std::abs(weights_[0][0]);
    for (std::size_t j = 1; j <= width(); ++j) terms += std::abs((weights_[j] += rows.column(j)[row])[0]) * sizes_[j];
    return (room_ -= terms) >= 0;
  }

  [[gnu::always_inline]] Sides sides(const SketchRows& rows, std::size_t first) const {
    std::array<Floats, window / 4> margins;
    for (std::size_t k = 0; k < margins.size(); ++k) margins[k] = load(rows.column(0) + first + 4 * k) * weights_[0];
    for (std::size_t j = 1; j <= width(); ++j)
      for (std::size_t k = 0; k < margins.size(); ++k) margins[k] += load(rows.column(j) + first + 4 * k) * weights_[j];
    std::array<Flags, window / 4> right;
    std::array<Flags, window / 4> wrong;
    for (std::size_t k = 0; k < margins.size(); ++k) {
      right[k] = margins[k] > doubt_;
      wrong[k] = margins[k] < -doubt_;
    }
    return {to_bits(right), to_bits(wrong)};
  }

 private:
  std::size_t width_;
  const float* sizes_;
  std::array<Floats, (fixed_width > 0 ? fixed_width : limits::features) + 1> weights_;  // the bias first
  float room_;
  float doubt_;
};

}  // namespace perceptron_lab
