#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "perceptron_lab/kernels/kernels.hpp"

namespace perceptron_lab {

// The first so many training rows of a task, and the questions that take a pass over them.
class Rows {
 public:
  Rows(const Task& task, std::size_t size) : task_(&task), size_(size) {}

  std::size_t size() const { return size_; }

  // How many the model misclassifies. It may stop counting once there are `enough`.
  std::size_t count_errors(const Model& model, std::size_t enough = SIZE_MAX) const;

  // The mean of f(z, t).
  double mean(const Model& model, auto f) const {
    double sum = 0;
    for_each(model, [&](std::size_t /*row*/, double z, double t) { sum += f(z, t); });
    return sum / static_cast<double>(size_);
  }

  // The rows for which is_wanted(z, t), in their order.
  std::vector<std::uint32_t> where(const Model& model, auto is_wanted) const {
    std::vector<std::uint32_t> found(size_);
    std::size_t count = 0;
    // Writing every row, and keeping only some, avoids a branch that the processor could not predict.
    for_each(model, [&](std::size_t row, double z, double t) {
      found[count] = static_cast<std::uint32_t>(row);
      count += is_wanted(z, t) ? 1 : 0;
    });
    found.resize(count);
    return found;
  }

 private:
  static constexpr std::size_t block = 128;  // rows whose net inputs are worked out together

  void for_each(const Model& model, auto visit) const {
    std::array<double, block> z;
    for (std::size_t first = 0; first < size_; first += block) {
      const std::size_t count = std::min(block, size_ - first);
      kernels::net_inputs(task_->x(), model, first, {z.data(), count});
      for (std::size_t i = 0; i < count; ++i) visit(first + i, z[i], task_->signs[first + i]);
    }
  }

  const Task* task_;
  std::size_t size_;
};

// The rule's loss for a model whose errors on the training rows have this Σe².
double loss_at(const Task& task, const Model& model, double squared_errors);

}  // namespace perceptron_lab
