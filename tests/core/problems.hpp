#pragma once

#include <array>

#include "perceptron_lab/numeric/random.hpp"
#include "support.hpp"

// Seeded data and settings. No normal draw goes into them, so they have the same bits on every platform.
namespace perceptron_lab::testing {

// Two classes that overlap. Values have one decimal, so that points land on boundaries.
inline Dataset random_data(Random& random, std::size_t rows, std::size_t width) {
  Dataset data{Table(rows, width), std::vector<std::uint8_t>(rows)};
  for (std::size_t i = 0; i < rows; ++i) {
    data.labels[i] = static_cast<std::uint8_t>(i < 2 ? i : random.below(2));
    for (std::size_t j = 0; j < width; ++j) data.x.column(j)[i] = (random.below(30) + 12.0 * data.labels[i] - 20) / 10;
  }
  return data;
}

inline Settings random_settings(Random& random, Rule rule) {
  Settings settings = settings_of(static_cast<Textbook>(random.below(5)), rule);
  settings.eta = std::array{0.01, 0.1, 0.3}[random.below(3)] * (traits_of(rule).mistake_driven ? 1 : 0.01);
  settings.epochs = 1 + random.below(8);
  settings.seed = random.below(1000);
  settings.batch_size = std::array<std::size_t, 4>{1, 1, 3, 1000}[random.below(4)];
  settings.use_bias = random.below(4) > 0;
  settings.init = random.below(2) == 0 ? Init::zeros : Init::integers;
  settings.order = static_cast<Order>(random.below(rule == Rule::adaline_sgd ? 2 : 3));
  return settings;
}

}  // namespace perceptron_lab::testing
