#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "perceptron_lab/training/run.hpp"

namespace perceptron_lab {

enum class Status : std::uint8_t { converged, unfinished, diverged };

struct Verdict {
  Status status = Status::unfinished;
  std::optional<std::size_t> converged_at{};  // counted from 1
  // Stochastic descent has had time to reach the optimum, and jitters around it. It needs a smaller η, not more epochs.
  bool hovering = false;
  // Any lower loss lies where columns nearly cancel. Descent gets no further there, and rounding may hide how low it
  // is.
  bool stalled = false;
};

Verdict judge(const Run& run);

}  // namespace perceptron_lab
