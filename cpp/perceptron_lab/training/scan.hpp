#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "perceptron_lab/rules/adaline.hpp"
#include "perceptron_lab/training/task.hpp"

// Passes over many rows while the weights hold still. These work on several rows at once, and still add up each
// net input in the order of Model::net_input, so they give the same bits.
namespace perceptron_lab {

// Fills `z` with the net inputs of the rows from `first` on.
void net_inputs(const Table& x, const Model& model, std::size_t first, std::span<double> z);

// Which of the first `rows` the perceptron would update on, in their order.
class Mistakes {
 public:
  Mistakes(const Task& task, const Model& model, std::size_t rows);

  std::uint32_t size() const { return size_; }
  std::size_t operator[](std::uint32_t index) const;

 private:
  std::vector<std::uint32_t> windows_;  // one bit a row
  std::uint32_t size_ = 0;
};

// How many of the first `rows` are misclassified. It may stop counting once there are `enough`.
std::size_t count_errors(const Task& task, const Model& model, std::size_t rows, std::size_t enough = SIZE_MAX);

// The perceptron's loss: its criterion, averaged over the first `rows`.
double mean_criterion(const Task& task, const Model& model, std::size_t rows);

// Adds Adaline's errors on one block of rows, from `first` on, to `sums`, and leaves them in `e`.
void add_errors(const Task& task, const Model& model, std::size_t first, std::span<double> e, adaline::ErrorSums& sums);

// Adaline's errors on the first `rows`.
adaline::ErrorSums sum_errors(const Task& task, const Model& model, std::size_t rows);

}  // namespace perceptron_lab
