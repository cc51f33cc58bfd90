#include <doctest/doctest.h>

#include "perceptron_lab/evaluation/distribution.hpp"
#include "perceptron_lab/evaluation/random_target.hpp"

namespace perceptron_lab::testing {
namespace {

TEST_CASE("the disagreement of two lines is the area between them") {
  const Model upright{{1, 0}, 0};
  CHECK(disagreement(upright, upright) == 0);
  CHECK(disagreement(upright, {{-3, 0}, 0}) == doctest::Approx(1));
  CHECK(disagreement(upright, {{0, 1}, 0}) == doctest::Approx(0.5));
  CHECK(disagreement(upright, {{1, 1}, 0}) == doctest::Approx(0.25));
  CHECK(disagreement(upright, {{2, 0}, -1}) == doctest::Approx(0.25));
  CHECK(disagreement(upright, {{0, 1}, 5}) == doctest::Approx(0.5));
}

TEST_CASE("a random target is learned without error, from two points or more") {
  CHECK(random_target_trial(1, 1).error().code == Error::Code::missing_class);
  CHECK(random_target_trial(10'001, 1).error().code == Error::Code::too_many_rows_to_scan);
  for (std::uint32_t seed = 0; seed < 20; ++seed) {
    const TargetTrial trial = *random_target_trial(2 + seed, seed);
    for (std::size_t row = 0; row < 2 + seed; ++row) {
      const Row x = trial.problem->x().row(row);
      CHECK(trial.learned.net_input(x) * trial.target.net_input(x) > 0);
    }
  }
}

TEST_CASE("a histogram of counts has whole bins") {
  const std::vector<double> values{3, 3, 4, 6};
  const Distribution found = distribution_of(values);
  CHECK(found.mean == 4);
  CHECK(found.median == 3.5);
  CHECK(found.edges == std::vector<double>{3, 4, 5, 6, 7});
  CHECK(found.counts == std::vector<double>{2, 1, 0, 1});
}

}  // namespace
}  // namespace perceptron_lab::testing
