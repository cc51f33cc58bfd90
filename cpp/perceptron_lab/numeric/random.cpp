#include "perceptron_lab/numeric/random.hpp"

#include <bit>
#include <cmath>
#include <cstring>
#include <utility>

namespace perceptron_lab {
namespace {

using Words = std::uint32_t __attribute__((vector_size(16)));

Words words_at(const std::uint32_t* from) {
  Words words;
  std::memcpy(&words, from, sizeof words);
  return words;
}

std::uint32_t mask_for(std::uint32_t bound) { return UINT32_MAX >> std::countl_zero(bound - 1); }

}  // namespace

// The constants are those of Matsumoto and Nishimura's MT19937.
[[gnu::noinline]] void Twister::refill() {
  if (const auto seed = std::exchange(seed_, std::nullopt)) {
    std::uint32_t word = *seed;
    for (std::uint32_t i = 0; i < batch; ++i) word = 1812433253 * ((state_[i] = word) ^ (word >> 30)) + i + 1;
  }
  constexpr std::size_t reach = 397;
  for (std::size_t i = 0; i < batch; i += 4) {
    const Words joined = (words_at(&state_[i]) & 0x80000000) | (words_at(&state_[i + 1]) & 0x7fffffff);
    const Words far = words_at(&state_[i + reach < batch ? i + reach : i + reach - batch]);
    Words words = far ^ (joined >> 1) ^ (-(joined & 1) & 0x9908b0df);
    std::memcpy(&state_[i], &words, sizeof words);
    if (i == 0) state_[batch] = words[0];
    words ^= words >> 11;
    words ^= (words << 7) & 0x9d2c5680;
    words ^= (words << 15) & 0xefc60000;
    words ^= words >> 18;
    std::memcpy(&ready_[i], &words, sizeof words);
  }
  used_ = 0;
}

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
  const std::uint32_t mask = mask_for(bound);
  while (true) {
    const std::uint32_t drawn = twister_() & mask;
    if (drawn < bound) return drawn;
  }
}

// Fisher and Yates: from the last item down, swap each with item below(count). The draws are sifted first, many at a
// time and with no branch, because the processor cannot guess which of them will be too large.
void Random::shuffle(std::span<std::uint32_t> items) {
  std::array<std::uint32_t, Twister::batch> partners;
  for (auto count = static_cast<std::uint32_t>(items.size()); count > 1;) {
    const std::uint32_t mask = mask_for(count);
    const std::uint32_t before = count;
    for (const std::uint32_t word : twister_.take(count - (mask / 2 + 1))) {  // The mask is right for so many.
      const std::uint32_t drawn = partners[before - count] = word & mask;
      count -= (drawn - count) >> 31;  // 1 if drawn < count
    }
    for (std::uint32_t i = 0; i < before - count; ++i) std::swap(items[before - 1 - i], items[partners[i]]);
  }
}

}  // namespace perceptron_lab
