#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

#include "perceptron_lab/rules/perceptron.hpp"

namespace perceptron_lab {

// Gallant's pocket algorithm trains the same perceptron, and answers with the weights that have made the fewest errors
// so far. The earliest wins a tie.
struct Pocket : Perceptron {
  static constexpr Traits traits{.name = "pocket",
                                 .mistake_driven = true,
                                 .order_matters = true,
                                 .scans_at_each_update = true,
                                 .loss_takes_a_pass = true};

  Model best;
  std::size_t fewest_errors = 0;
  std::size_t rows_counted = 0;

  Pocket(const Settings& given, Model start) : Perceptron(given), best(std::move(start)) {}

  // Rows that have just arrived may add to the errors.
  void begin_epoch(const auto& rows) {
    if (std::exchange(rows_counted, rows.size()) != rows.size()) fewest_errors = rows.count_errors(best);
  }

  void after_update(const Model& model, std::uint64_t /*seen*/, const auto& rows) {
    const std::size_t errors = rows.count_errors(model, fewest_errors);
    if (errors >= fewest_errors) return;
    best = model;
    fewest_errors = errors;
  }

  Model answer(const Model& /*model*/, std::uint64_t /*seen*/) const { return best; }
};

}  // namespace perceptron_lab
