#include "perceptron_lab/numeric/random.hpp"

#include <doctest/doctest.h>

#include <random>

#include "support.hpp"

namespace perceptron_lab::testing {
namespace {

// The expected values are those of np.random.RandomState(1), with the calls made in this order.
TEST_CASE("random numbers are NumPy's, however the calls are mixed") {
  Random random(1);
  CHECK(random.uniform() == 0.417022004702574);
  CHECK(is_close(random.normal(), -0.8021728386486427, 1e-15));
  CHECK(random.below(1) == 0);
  CHECK(random.below(2) == 0);
  CHECK(random.below(21) == 1);
  CHECK(random.below(4000000000) == 799981516);
  CHECK(is_close(random.normal(), -0.4488778077207725, 1e-15));  // the spare of the first pair

  std::vector<std::uint32_t> order(2000);  // long enough to use up the generator's state several times
  for (std::uint32_t i = 0; i < order.size(); ++i) order[i] = i;
  random.shuffle(order);
  CHECK(std::vector(order.begin(), order.begin() + 5) == std::vector<std::uint32_t>{309, 285, 919, 120, 585});
  CHECK(random.uniform() == 0.6052128951232129);
}

TEST_CASE("the twister gives the numbers of std::mt19937") {
  for (const std::uint32_t seed : {0U, 1U, UINT32_MAX}) {
    std::vector<std::uint32_t> ours(2000);
    std::vector<std::uint32_t> standard(ours.size());
    std::ranges::generate(ours, Twister(seed));
    std::ranges::generate(standard, std::mt19937(seed));
    CHECK(ours == standard);
  }
}

TEST_CASE("a shuffle makes the swaps of one draw after another, and uses no more draws") {
  for (const std::size_t size : {0, 1, 2, 3, 64, 65, 5000}) {
    std::vector<std::uint32_t> fast(size);
    std::ranges::generate(fast, [next = 0]() mutable { return next++; });
    std::vector<std::uint32_t> plain = fast;
    Random ours(9);
    Random theirs(9);
    ours.shuffle(fast);
    for (auto count = static_cast<std::uint32_t>(size); count > 1; --count)
      std::swap(plain[count - 1], plain[theirs.below(count)]);
    CHECK(fast == plain);
    CHECK(ours.uniform() == theirs.uniform());
  }
}

}  // namespace
}  // namespace perceptron_lab::testing
