#pragma once

#include "perceptron_lab/rules/task.hpp"

// Which learning rates Adaline can take on given data. The task's own η plays no part.
namespace perceptron_lab {

// 2/λmax of the loss's Hessian. Batch descent diverges at any η above it.
double eta_max(const Task& task);

struct RateAdvice {
  double limit;      // Below this, the task's rule cannot diverge. For batch descent it is eta_max.
  double quoted;     // The limit to three digits, rounded down.
  double suggested;  // A round rate that learns well.
};

RateAdvice advise_rate(const Task& task);

}  // namespace perceptron_lab
