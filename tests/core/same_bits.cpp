// These tests run natively and as WebAssembly. Both must reach the same digests, and so the same bits.
#include <doctest/doctest.h>

#include <bit>

#include "perceptron_lab/data/generators.hpp"
#include "problems.hpp"

namespace perceptron_lab::testing {
namespace {

// FNV-1a over the bytes of each number.
struct Digest {
  std::uint64_t value = 0xcbf29ce484222325;

  template <class Number>
  void add(const std::vector<Number>& numbers) {
    for (const Number number : numbers)
      for (const auto byte : std::bit_cast<std::array<std::uint8_t, 8>>(static_cast<double>(number)))
        value = (value ^ byte) * 0x100000001b3;
  }
};

TEST_CASE("perceptron runs have the same bits on every platform") {
  Digest digest;
  for (std::uint32_t seed = 0; seed < 200; ++seed) {
    Random random(seed);
    const std::size_t rows = 2 + random.below(70);
    const Dataset data = random_data(random, rows, 1 + random.below(9));
    const Settings settings = random_settings(random, seed % 4 == 0 ? Rule::pocket : Rule::perceptron);
    const History history = train(data, settings, {.standardize = seed % 3 == 0}).value().history();
    digest.add(history.weights);
    digest.add(history.bias);
    digest.add(history.updates);
    digest.add(history.errors);
  }
  CHECK(digest.value == 13317248463340245534U);
}

// Links name these sets and do not carry their points, so this digest must never change.
TEST_CASE("generated data has the same bits on every platform") {
  Digest digest;
  for (int shape = 0; shape <= static_cast<int>(Shape::moons); ++shape) {
    for (const double noise : {0.0, 0.3}) {
      const Dataset data = generate(static_cast<Shape>(shape), 501, noise, 7).value();
      digest.add(data.x.to_rows());
      digest.add(data.labels);
    }
  }
  CHECK(digest.value == 5196386621862292939U);
}

}  // namespace
}  // namespace perceptron_lab::testing
