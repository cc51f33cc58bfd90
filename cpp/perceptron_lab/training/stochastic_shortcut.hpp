#pragma once

#include "perceptron_lab/rules/adaline.hpp"
#include "perceptron_lab/training/stretch.hpp"
#include "perceptron_lab/training/task.hpp"

// In stochastic descent each sample waits for the weights that the one before it leaves. These run Adaline's own rule
// on stand-ins for the model that shorten the wait. Their sums are rearranged, so they match it to within rounding.
namespace perceptron_lab {

// A neuron with two inputs whose weights lag one move behind. Most of a net input can then be worked out before that
// move is known, and one product and one sum are left to wait for it.
struct LaggingNeuron {
  double w1 = 0;
  double w2 = 0;
  double b = 0;
  double u = 0;  // The move that is owed, and its inputs.
  double x1 = 0;
  double x2 = 0;
  double bias_input = 0;

  double net_input(Row x) const { return (x[0] * w1 + (x[1] * w2 + b)) + u * (x[0] * x1 + x[1] * x2 + bias_input); }

  void move(double next, Row x, bool use_bias) {
    *this = {w1 + u * x1, w2 + u * x2, b + u * bias_input, next, x[0], x[1], use_bias ? 1.0 : 0.0};
  }
};

class StochasticShortcut {
 public:
  // Calls adaline::learn on each sample in turn, and adds each e² to `squares`. However an epoch is cut into
  // stretches, the bits are the same.
  void descend(const Task& task, Model& model, Stretch stretch, double& squares);

 private:
  LaggingNeuron plane_;
};

// Sets `sums`, which has one for each weight, to the errors of one mini-batch.
void sum_batch_errors(const Task& task, const Model& model, Stretch batch, adaline::ErrorSums& sums);

// Trains an even number of narrow neurons on the same `count` rows. Each is a row of `neurons`: its weights, and then
// its bias. The first has the real targets, and the others targets of 0. Adds the products of each two's errors to
// `products`.
constexpr std::size_t side_by_side_rows = 64;  // at most
void descend_side_by_side(const Task& task, Table& neurons, std::size_t first, std::size_t count, Table& products);

}  // namespace perceptron_lab
