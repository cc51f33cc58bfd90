#pragma once

#include <cstddef>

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

}  // namespace perceptron_lab::kernels
