#include "perceptron_lab/settings.hpp"

#include <cmath>

#include "perceptron_lab/limits.hpp"

namespace perceptron_lab {

Cut Settings::cut() const {
  if (is_adaline()) return {.threshold = target(0), .strict = false};  // halfway between the two targets
  return {.threshold = 0, .strict = update == Update::margin};
}

Settings settings_of(Textbook textbook, Rule rule) {
  Settings settings{.rule = rule};
  const bool by_raschka = textbook != Textbook::hagan && textbook != Textbook::classic;
  if (by_raschka && rule == Rule::adaline_sgd) settings.order = Order::shuffle;
  if (textbook == Textbook::raschka_2022) return settings;

  settings.init = textbook == Textbook::raschka_2019 ? Init::normal_bias_first : Init::zeros;
  if (textbook != Textbook::hagan || settings.is_adaline()) settings.labels = Labels::minus_plus;
  if (textbook != Textbook::hagan) settings.loss = Loss::half_sse;
  if (textbook == Textbook::classic) settings.update = Update::margin;
  return settings;
}

Result<void> check(const Settings& settings, std::size_t rows, std::size_t features) {
  using enum Error::Code;
  if (!std::isfinite(settings.eta) || settings.eta <= 0) return failure(bad_eta);
  if (settings.epochs > limits::epochs) return failure(bad_epochs);
  if (settings.epochs * features > limits::stored_weights) return failure(too_many_weights);
  if (settings.batch_size == 0) return failure(bad_batch_size);
  if (settings.rule == Rule::adaline_sgd && settings.order == Order::random_mistake) return failure(bad_order);
  if (settings.scans_at_each_update() && rows > limits::scanned_rows) return failure(too_many_rows_to_scan);
  if (settings.init == Init::given && (settings.start.weights.size() != features || !settings.start.is_finite()))
    return failure(bad_start, 0, features);
  return {};
}

}  // namespace perceptron_lab
