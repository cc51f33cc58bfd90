#include "perceptron_lab/numeric/random.hpp"

#include <bit>
#include <cmath>
#include <utility>

namespace perceptron_lab {

double Random::uniform() {
  const auto high = static_cast<double>(twister_() >> 5);  // 27 bits and 26 bits fill a double's 53
  const auto low = static_cast<double>(twister_() >> 6);
  return (high * 0x1p26 + low) / 0x1p53;
}

// Marsaglia's polar method, which makes two numbers at a time.
double Random::normal() {
  if (const auto spare = std::exchange(spare_normal_, std::nullopt)) return *spare;
  while (true) {
    const double x = 2 * uniform() - 1;
    const double y = 2 * uniform() - 1;
    const double square = x * x + y * y;
    if (square >= 1 || square == 0) continue;
    const double stretch = std::sqrt(-2 * std::log(square) / square);
    spare_normal_ = stretch * x;
    return stretch * y;
  }
}

// Keeps just enough bits, and draws again while the number is too large.
std::uint32_t Random::below(std::uint32_t bound) {
  if (bound == 1) return 0;
  const std::uint32_t mask = UINT32_MAX >> std::countl_zero(bound - 1);
  while (true) {
    const auto drawn = static_cast<std::uint32_t>(twister_() & mask);
    if (drawn < bound) return drawn;
  }
}

void Random::shuffle(std::span<std::uint32_t> items) {
  for (auto count = static_cast<std::uint32_t>(items.size()); count > 1; --count)
    std::swap(items[count - 1], items[below(count)]);
}

}  // namespace perceptron_lab
