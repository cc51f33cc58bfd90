#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "perceptron_lab/training/neuron.hpp"

namespace perceptron_lab {

// One entry for each epoch.
struct History {
  std::vector<std::uint32_t> updates;
  std::vector<double> weights;  // epoch after epoch
  std::vector<double> bias;
  // These wait for Record::score if they take a pass over the data. Adaline's loss takes none.
  std::vector<std::uint32_t> errors;
  std::vector<double> loss;
};

// What one neuron has done, epoch by epoch.
class Record {
 public:
  explicit Record(const Neuron& untrained) : task_(untrained.task), start_(untrained.answer()) {}

  // Call it at the end of each epoch. From the first whose weights or loss overflow, it adds nothing.
  void add_epoch(const Neuron& neuron);
  // Fills in the errors and losses of the epochs so far, looking at about so many rows. Returns whether all are in.
  bool score(const Neuron& neuron, std::size_t rows);

  const Task& task() const { return *task_; }
  const Task::Shared& shared_task() const { return task_; }
  const History& history() const { return history_; }
  std::size_t epochs() const { return history_.updates.size(); }
  bool overflowed() const { return overflowed_; }
  bool has_ended() const { return overflowed_ || epochs() == task_->settings.epochs; }
  // The rule's answer.
  Model model_after(std::size_t epochs) const;
  Model model() const { return model_after(epochs()); }

 private:
  Task::Shared task_;
  Model start_;
  History history_;
  bool overflowed_ = false;
};

}  // namespace perceptron_lab
