#pragma once

#include <cstddef>

#include "perceptron_lab/rules/learner.hpp"

// In stochastic descent each sample waits for the weights that the one before it leaves. These shorten the wait by
// rearranging the sums. Both give the same bits wherever an epoch is stopped.
namespace perceptron_lab::kernels {

// The plain loop, with each net input added up by vector instructions.
void descend_row_by_row(Adaline& rule, Learner& learner, const Stretch& stretch);

// For two features. The weights lag one update behind, so most of a net input can be worked out before the last error
// is known: z = (the lagging z) + (the last error)·rate·(x·the last x).
class DescentInPlane {
 public:
  static bool serves(const Task& task) { return task.x().width() == 2 && task.batch_size == 1; }

  void descend(const Adaline& rule, Learner& learner, const Stretch& stretch);

 private:
  struct Lagging {
    double w1, w2, b;
    double error = 0;  // of the update that is pending
    double step1 = 0;  // its rate·x₁
    double step2 = 0;
  };

  Lagging lagging_{0, 0, 0};
};

}  // namespace perceptron_lab::kernels
