#pragma once

#include "perceptron_lab/rules/adaline.hpp"
#include "perceptron_lab/training/stretch.hpp"
#include "perceptron_lab/training/task.hpp"

// Adaline's sums over a stretch of samples, rearranged for speed. They match the plain rule to within rounding.
namespace perceptron_lab {

// Does what adaline::learn does on each sample in turn, and adds each e² to `squares`. Nothing but the model passes
// from one sample to the next, so however an epoch is cut into stretches, the bits are the same.
void stochastic_shortcut(const Task& task, Model& model, Stretch stretch, double& squares);

// Sets `sums` to the errors of one mini-batch.
void sum_batch_errors(const Task& task, const Model& model, Stretch batch, adaline::ErrorSums& sums);

}  // namespace perceptron_lab
