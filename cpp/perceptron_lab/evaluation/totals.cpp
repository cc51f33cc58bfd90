#include "perceptron_lab/evaluation/totals.hpp"

#include <cmath>

namespace perceptron_lab {

double total_updates(std::span<const Record> records) {
  double total = 0;
  for (const Record& record : records)
    for (const std::uint32_t updates : record.history().updates) total += updates;
  return total;
}

std::optional<double> total_last_loss(std::span<const Record> records) {
  double total = 0;
  for (const Record& record : records) {
    if (record.overflowed() || record.history().loss.empty()) return std::nullopt;
    total += record.history().loss.back();
  }
  return std::isfinite(total) ? std::optional(total) : std::nullopt;
}

}  // namespace perceptron_lab
