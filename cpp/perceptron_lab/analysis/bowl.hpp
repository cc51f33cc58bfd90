#pragma once

#include "perceptron_lab/data/moments.hpp"
#include "perceptron_lab/rules/adaline.hpp"
#include "perceptron_lab/training/task.hpp"

// Adaline's loss is a bowl over the weights. These find its bottom and its curvature.
namespace perceptron_lab {

// What going from one model to another does to the net inputs of all rows.
struct Shift {
  Model step;               // the change in the weights
  adaline::ErrorSums sums;  // ΣΔz·x, ΣΔz and ΣΔz²
  double term_size = 0;     // of the terms that were added up for ΣΔz², which bounds its rounding error

  // It can be used again and again, and then allocates nothing.
  const Shift& measure(const Model& from, const Model& to, const Moments& moments);

 private:
  std::vector<double> scaled_step_;
};

// The bottom: the least-squares fit to the training rows, or any one of them where there are many.
struct Optimum {
  Model model;
  double squares;  // its Σe²
  double target_variance;
  // The least Σe² without the directions in which columns nearly cancel. Descent needs billions of updates for those.
  double reachable_squares;
};

Optimum least_squares(const Task& task);

// The largest eigenvalue of Σx̃x̃ᵀ, where x̃ is a training row with a 1 appended for the bias.
double steepest_curvature(const Task& task);

struct GentlestCurvature {
  double value;     // The smallest eigenvalue, among the directions in which the loss changes at all.
  bool flat_floor;  // Whether there are other directions: constant or dependent columns.
};

GentlestCurvature gentlest_curvature(const Task& task);

}  // namespace perceptron_lab
