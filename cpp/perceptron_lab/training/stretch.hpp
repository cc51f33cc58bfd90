#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>

#include "perceptron_lab/training/task.hpp"

namespace perceptron_lab {

// The samples of an epoch from `first` up to, but not including, `stop`.
struct Stretch {
  std::span<const std::uint32_t> order;  // Empty for the given order.
  std::size_t first;
  std::size_t stop;

  std::size_t row(std::size_t sample) const { return order.empty() ? sample : order[sample]; }

  // Takes up to so many samples off the front.
  Stretch take(std::size_t most) {
    const Stretch piece{order, first, first + std::min(most, stop - first)};
    first = piece.stop;
    return piece;
  }
};

// Takes a piece off the front of the stretch. Shuffled samples of large data are fetched into the cache a piece at a
// time, which is much faster than waiting for each in its turn.
Stretch take_piece(const Task& task, Stretch& stretch);

}  // namespace perceptron_lab
