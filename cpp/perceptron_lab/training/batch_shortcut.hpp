#pragma once

#include <cstddef>

#include "perceptron_lab/analysis/bowl.hpp"
#include "perceptron_lab/rules/adaline.hpp"
#include "perceptron_lab/training/task.hpp"

namespace perceptron_lab {

// Adaline's loss is quadratic in the weights. So the error sums of one model, with the data's moments, give those of
// any other exactly, and an epoch of batch descent need not look at the data at all.
class BatchShortcut {
 public:
  // Works on an epoch of so many rows, as it goes from sample `first` to `stop`. After its last, sums() has the errors.
  void advance(const Task& task, const Model& model, std::size_t rows, std::size_t first, std::size_t stop);
  const adaline::ErrorSums& sums() const { return sums_; }

 private:
  bool shift_from_anchor(const Task& task, const Model& model);

  adaline::ErrorSums sums_;
  Model anchor_;  // The last model whose errors were summed row by row.
  std::size_t anchor_rows_ = 0;
  std::size_t summed_rows_ = 0;
  adaline::ErrorSums at_anchor_;
  Shift shift_;
};

}  // namespace perceptron_lab
