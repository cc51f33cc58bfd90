#pragma once

#include <cstddef>
#include <vector>

#include "perceptron_lab/rules/task.hpp"

namespace perceptron_lab::kernels {

// Adaline's errors e = y − z on many rows, added up.
struct ErrorSums {
  Model times_x;       // Σe·x, and Σe as its bias
  double squares = 0;  // Σe²
};

// Adds those of the rows from `first` up to `stop`, which gives the same bits if it is split at multiples of the block.
constexpr std::size_t error_block = 256;
void add_errors(const Task& task, const Model& model, std::size_t first, std::size_t stop, ErrorSums& sums);

// What going from one model to another does to the net inputs of all rows. The data's moments suffice to tell.
struct Shift {
  Model step;            // the change in the weights
  ErrorSums sums;        // ΣΔz·x, ΣΔz and ΣΔz²
  double term_size = 0;  // of the terms that were added up for ΣΔz², which bounds its rounding error

  // It allocates only on its first call.
  const Shift& measure(const Model& from, const Model& to, const Moments& moments);
  // Σe² after the step, given the sums before it. Each error falls by Δz.
  double squares_after(const ErrorSums& before) const;

 private:
  std::vector<double> scaled_step_;
};

}  // namespace perceptron_lab::kernels
