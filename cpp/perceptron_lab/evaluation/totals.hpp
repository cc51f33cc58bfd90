#pragma once

#include <optional>
#include <span>

#include "perceptron_lab/training/record.hpp"

// Sums over the neurons of a run.
namespace perceptron_lab {

double total_updates(std::span<const Record> records);

// Of the last epoch, once that is scored. None if there was no epoch, or if the numbers overflowed before it.
std::optional<double> total_last_loss(std::span<const Record> records);

}  // namespace perceptron_lab
