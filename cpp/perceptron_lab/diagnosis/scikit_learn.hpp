#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

#include "perceptron_lab/numeric/random.hpp"
#include "perceptron_lab/rules/task.hpp"

// What scikit-learn's Perceptron adds to the classic rule by default: its own shuffle, and an early stop.
namespace perceptron_lab::scikit_learn {

// Its data set draws a number first. With more than two classes, each neuron has a generator of its own.
inline std::uint32_t shuffle_seed(const Task& task) {
  Random random(task.settings.seed);
  std::uint32_t seed = task.settings.seed;
  if (std::ranges::max(task.problem->labels()) > 1)
    for (std::size_t label = 0; label <= task.high_class; ++label) seed = random.below(INT32_MAX);
  Random own(seed);
  own.below(INT32_MAX - 1);
  return own.below(INT32_MAX);
}

// Fisher and Yates from the first item up, on Marsaglia's xorshift. Every epoch begins from the same seed.
inline void shuffle(std::span<std::uint32_t> items, std::uint32_t seed) {
  for (std::size_t i = 0; i + 1 < items.size(); ++i) {
    seed ^= seed << 13;
    seed ^= seed >> 17;
    seed ^= seed << 5;
    std::swap(items[i], items[i + (seed & INT32_MAX) % (items.size() - i)]);
  }
}

// Training ends once five epochs in a row have not lowered the least mean loss by `tol`, which is 0.001.
class EarlyStop {
 public:
  void note(double loss) {
    idle_epochs_ = loss > least_ - 1e-3 ? idle_epochs_ + 1 : 0;
    least_ = std::min(least_, loss);
  }
  bool is_due() const { return idle_epochs_ >= 5; }

 private:
  double least_ = HUGE_VAL;
  int idle_epochs_ = 0;
};

}  // namespace perceptron_lab::scikit_learn
