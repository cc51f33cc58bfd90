#include "perceptron_lab/numeric/twister.hpp"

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

}  // namespace perceptron_lab
