#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "perceptron_lab/kernels/window.hpp"
#include "perceptron_lab/rules/learner.hpp"

// A perceptron's weights hold still between its mistakes, so the next one can be searched for ahead of the loop.
// The search passes only samples that certainly have t·z > 0, and leaves every other to the rule.
namespace perceptron_lab::kernels {

// Wide rows are quickest one at a time. So are shuffled ones, since a window needs neighbouring rows.
inline bool skips_row_by_row(const Task& task) {
  return task.x().width() > (task.order == Order::shuffle ? 12 : 32) && task.order != Order::random_mistake;
}

std::size_t skip_row_by_row(const Model& model, const Stretch& stretch);

[[gnu::always_inline]] inline std::size_t skip_by_windows(const Model& model, const Stretch& stretch) {
  std::size_t row = stretch.first;
  for (; row + window <= stretch.stop; row += window) {
    const Window z = net_inputs_of_window(stretch.task.x(), model, row);
    std::array<Flags, window / 4> is_correct;
    // Rounding to a float keeps the sign, or gives 0. Floats compare four at a time.
    for (std::size_t k = 0; k < is_correct.size(); ++k)
      is_correct[k] = to_floats(z[2 * k], z[2 * k + 1]) * load(&stretch.task.signs[row + 4 * k]) > 0;
    const std::uint32_t bits = to_bits(is_correct);
    if (bits != (1U << window) - 1) return row + std::countr_one(bits);
  }
  return row;
}

// Returns the first sample that may be a mistake.
[[gnu::always_inline]] inline std::size_t skip_correct_samples(const Model& model, const Stretch& stretch) {
  if (skips_row_by_row(stretch.task)) return skip_row_by_row(model, stretch);
  return stretch.order.empty() ? skip_by_windows(model, stretch) : stretch.first;
}

}  // namespace perceptron_lab::kernels
