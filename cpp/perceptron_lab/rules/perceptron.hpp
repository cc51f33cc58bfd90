#pragma once

#include <algorithm>
#include <cstddef>

#include "perceptron_lab/rules/learning_rule.hpp"

namespace perceptron_lab {

// Rosenblatt's perceptron: look at one sample, and if it is on the wrong side, move the line towards it.
// The loop that shows it the samples is in training/loop.cpp.
struct Perceptron : LearningRule {
  static constexpr Traits traits{.name = "perceptron",
                                 .mistake_driven = true,
                                 .order_matters = true,
                                 .scans_at_each_update = false,
                                 .loss_takes_a_pass = true};

  using LearningRule::LearningRule;

  // The error is taken after the step function, so it is 0 for every sample that is classified correctly.
  // t is +1 for a sample of the high class and −1 for one of the low class.
  double error(double z, double t) const {
    if (settings.update == Update::margin) return t * z <= 0 ? t : 0;

    const double y = settings.target(t);
    const double prediction = settings.target(z >= 0 ? +1 : -1);
    return y - prediction;
  }

  // Returns whether it made an update.
  bool learn(Model& model, const Sample& sample, double error) const {
    if (error == 0) return false;
    model.move(settings.eta * error, sample.x, x0);
    return true;
  }

  Cut cut() const { return {.threshold = 0, .strict = settings.update == Update::margin}; }

  // What the rule goes downhill on: 0 on the right side, and growing with the distance on the wrong one.
  static double criterion(double z, double t) { return std::max(-t * z, 0.0); }

  static double loss(const Model& answer, const auto& rows, double /*squared_errors*/) {
    return rows.mean(answer, [](double z, double t) { return criterion(z, t); });
  }

  // After an epoch with no update, the weights can never change again.
  static Verdict judge(const auto& evidence) {
    return evidence.converged_where([&](std::size_t epoch) { return evidence.updates(epoch) == 0; });
  }
};

}  // namespace perceptron_lab
