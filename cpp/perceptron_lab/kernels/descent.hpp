#pragma once

#include <cstddef>

#include "perceptron_lab/kernels/error_sums.hpp"
#include "perceptron_lab/rules/learner.hpp"

// Adaline's kernels rearrange its sums. Each gives the same bits wherever an epoch is stopped.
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

// Stochastic descent: the plain loop, with each net input added up by vector instructions.
void descend_row_by_row(Adaline& rule, Learner& learner, const Stretch& stretch);

// Stochastic descent on two features. Each sample has to wait for the update before it. So the weights lag one update
// behind, and most of a net input is worked out before that update's step u is known:
// z = (the lagging z) + u·(x·the last x).
class DescentInPlane {
 public:
  static bool serves(const Task& task) { return task.x().width() == 2 && task.batch_size == 1; }

  void descend(const Adaline& rule, Learner& learner, const Stretch& stretch);

 private:
  struct Lagging {
    double w1, w2, b;
    double u = 0;  // The update that is pending, and its inputs.
    double x1 = 0;
    double x2 = 0;
  };

  Lagging lagging_{0, 0, 0};
};

}  // namespace perceptron_lab::kernels
