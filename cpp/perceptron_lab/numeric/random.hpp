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

// The random numbers of NumPy's RandomState(seed), so that a student's notebook gives the same run.
// The standard library's own distributions differ from one compiler to the next.
class Random {
 public:
  explicit Random(std::uint32_t seed) : twister_(seed) {}

  double uniform();                          // random_sample()
  double normal();                           // standard_normal()
  std::uint32_t below(std::uint32_t bound);  // randint(bound)
  void shuffle(std::span<std::uint32_t> items);

 private:
  Twister twister_;
  std::optional<double> spare_normal_;
};

}  // namespace perceptron_lab
