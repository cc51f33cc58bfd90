#pragma once

#include <cstdint>

#include "perceptron_lab/rules/perceptron.hpp"

namespace perceptron_lab {

// The averaged perceptron trains the same perceptron, and answers with the mean of its weights after every sample.
// Weights that last long before the next mistake therefore count most.
struct Averaged : Perceptron {
  static constexpr Traits traits{.name = "averaged",
                                 .mistake_driven = true,
                                 .order_matters = true,
                                 .scans_at_each_update = false,
                                 .loss_takes_a_pass = true};

  // The weights change only at updates, so each set is added once, times the number of samples that it lasted.
  Model sum;  // of the weights after each of the first `summed` samples
  std::uint64_t summed = 0;
  Model latest;  // the weights after every sample since

  Averaged(const Settings& given, const Model& start)
      : Perceptron(given), sum(zeros(start.weights.size())), latest(start) {}

  void after_update(const Model& model, std::uint64_t seen, const auto& /*rows*/) {
    sum.add(static_cast<double>(seen - 1 - summed), latest);
    summed = seen - 1;
    latest = model;
  }

  Model answer(const Model& model, std::uint64_t seen) const {
    if (summed == 0) return model;  // They are the only weights so far.
    Model mean = sum;
    mean.add(static_cast<double>(seen - summed), model);
    for (double& weight : mean.weights) weight /= static_cast<double>(seen);
    mean.bias /= static_cast<double>(seen);
    return mean;
  }
};

}  // namespace perceptron_lab
