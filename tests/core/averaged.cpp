#include <doctest/doctest.h>

#include "problems.hpp"

namespace perceptron_lab::testing {
namespace {

TEST_CASE("the averaged perceptron answers with the mean of the perceptron's weights after every sample seen") {
  for (std::uint32_t seed = 0; seed < 100; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const Dataset data = random_data(random, 2 + random.below(seed % 2 == 0 ? 6 : 40), 1 + random.below(4));
    Settings settings = random_settings(random, Rule::averaged);
    const Run run = train(data, settings).value();
    settings.rule = Rule::perceptron;
    Trainer perceptron(task_of(data, settings));
    Model sum = zeros(data.x.width());
    double seen = 0;
    while (perceptron.position().epoch < settings.epochs) {
      perceptron.advance(1);
      if (perceptron.last_row()) {
        sum.add(1, perceptron.model());
        ++seen;
      }
      if (perceptron.position().sample > 0) continue;
      Model mean = seen == 0 ? perceptron.model() : zeros(data.x.width());
      if (seen > 0) mean.add(1 / seen, sum);
      CHECK(is_close(run.model_after(perceptron.position().epoch), mean, 1e-13));
      CHECK(run.history().updates[perceptron.position().epoch - 1] == perceptron.updates());
    }
  }
}

}  // namespace
}  // namespace perceptron_lab::testing
