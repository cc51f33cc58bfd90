#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "perceptron_lab/training/neuron.hpp"

namespace perceptron_lab {

// A moment in a run: so many whole epochs, and then so many samples of the next.
struct Position {
  std::size_t epoch = 0;
  std::size_t sample = 0;

  auto operator<=>(const Position&) const = default;
};

// Shows the samples to one neuron, or to several that share their data and settings. It can stop after any sample and
// carry on, with the same result as if it had not stopped, and a copy of it is a checkpoint.
class Trainer {
 public:
  explicit Trainer(Task::Shared task) : Trainer(std::vector{std::move(task)}) {}
  explicit Trainer(const std::vector<Task::Shared>& tasks);

  // Goes on for so many samples, or so many updates of one neuron, or to the end of the epoch, whichever comes first.
  // Returns the number of samples.
  std::size_t advance(std::size_t samples, std::size_t updates = SIZE_MAX, std::size_t neuron = 0);

  Position position() const { return position_; }
  const std::vector<Neuron>& neurons() const { return neurons_; }
  const Model& model(std::size_t neuron = 0) const { return neurons_[neuron].learner.model; }
  Model answer(std::size_t neuron = 0) const { return neurons_[neuron].answer(); }

  // These describe the epoch in progress or, between two epochs, the one that has just ended.
  std::size_t updates(std::size_t neuron = 0) const { return neurons_[neuron].learner.updates; }
  double squared_errors(std::size_t neuron = 0) const { return neurons_[neuron].learner.squared_errors; }
  std::optional<std::size_t> last_row(std::size_t neuron = 0) const { return neurons_[neuron].last_row; }

  bool is_settled() const;  // every neuron
  // Passes an epoch of a settled trainer without shuffling. The weights are right afterwards, but not the order.
  void skip_epoch();

 private:
  void begin_epoch();
  void end_epoch();

  std::vector<Neuron> neurons_;
  Position position_;
  std::size_t rows_ = 0;              // in this epoch
  std::vector<std::uint32_t> order_;  // Empty for the given order.
};

}  // namespace perceptron_lab
