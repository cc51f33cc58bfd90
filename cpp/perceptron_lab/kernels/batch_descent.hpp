#pragma once

#include <cstddef>

#include "perceptron_lab/kernels/shift.hpp"
#include "perceptron_lab/rules/learner.hpp"

namespace perceptron_lab::kernels {

// Adaline's loss is quadratic in the weights. So the error sums of one model, with the data's moments, give those of
// any other exactly, and an epoch of batch descent need not read the data at all.
class BatchDescent {
 public:
  void descend(const Adaline& rule, Learner& learner, const Stretch& stretch);

 private:
  bool derive_sums(const Model& model, const Moments& moments);

  std::size_t epochs_ = 0;  // begun
  ErrorSums sums_;          // of this epoch
  Model anchor_;            // The last model whose errors were summed row by row.
  ErrorSums at_anchor_;
  std::size_t summed_rows_ = 0;
  Shift shift_;
};

}  // namespace perceptron_lab::kernels
