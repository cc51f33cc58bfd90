#pragma once

#include <cstddef>
#include <vector>

#include "perceptron_lab/rules/model.hpp"
#include "perceptron_lab/training/task.hpp"

namespace perceptron_lab {

// Adaline's rule is linear. So if the samples always come in the same order, the weights that an epoch of stochastic
// descent ends with, and each of its errors, are linear in the weights that it starts with. One epoch that also tracks
// what becomes of a nudge to each weight therefore gives a formula for all later ones.
class EpochFormula {
 public:
  // Keeps pace with an epoch of so many rows, as it goes from sample `first` to `stop`. At the epoch's end, it sets
  // the model and its Σe² if it can, and returns whether it did.
  bool advance(const Task& task, Model& model, std::size_t rows, std::size_t first, std::size_t stop, double& squares);

 private:
  void begin_tracking();
  void track(const Task& task, std::size_t count);
  bool apply(Model& model, double& squares) const;

  std::size_t epochs_ = 0;      // begun since the formula last failed
  std::vector<double> anchor_;  // the weights and bias with which the tracked epoch began
  std::vector<double> shares_;  // How much of each track makes up this epoch's start.
  std::size_t tracked_rows_ = 0;
  // A row of weights and bias for each: what has become of the anchor, of a nudge to each weight, and of one to the
  // bias.
  Table tracks_;
  Table products_;  // for each two tracks, the sum of the products of their errors
};

}  // namespace perceptron_lab
