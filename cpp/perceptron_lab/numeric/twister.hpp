#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

namespace perceptron_lab {

// The numbers of std::mt19937, made a batch at a time by vector instructions, since a shuffle needs one for every row.
class Twister {
 public:
  static constexpr std::size_t batch = 624;

  explicit Twister(std::uint32_t seed) : seed_(seed) {}

  std::uint32_t operator()() { return take(1)[0]; }

  // The next numbers: at least one, and at most `most`.
  std::span<const std::uint32_t> take(std::size_t most) {
    if (used_ == batch) refill();
    const std::span<const std::uint32_t> taken(&ready_[used_], std::min(most, batch - used_));
    used_ += taken.size();
    return taken;
  }

 private:
  void refill();

  std::optional<std::uint32_t> seed_;             // Until the first draw, which many runs never make.
  std::array<std::uint32_t, batch + 1> state_{};  // A ring, whose first word is repeated at the end.
  std::array<std::uint32_t, batch> ready_{};
  std::size_t used_ = batch;
};

}  // namespace perceptron_lab
