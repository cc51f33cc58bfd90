#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "perceptron_lab/training/timeline.hpp"
#include "perceptron_lab/training/trainer.hpp"

namespace perceptron_lab {

// One entry for each epoch.
struct History {
  std::vector<std::uint32_t> updates;
  std::vector<double> weights;  // epoch after epoch
  std::vector<double> bias;
  // These cost a pass over the data, so they wait for Run::score. Adaline's loss comes free with training.
  std::vector<std::uint32_t> errors;
  std::vector<double> loss;
};

// A trainer, and the record of what it did.
class Run {
 public:
  explicit Run(Task::Shared task);

  // Trains on up to so many samples. Returns whether the run has ended.
  bool advance(std::size_t samples);
  void finish();
  // Fills in the errors and losses of the epochs so far, looking at about so many rows. Returns whether all are in.
  bool score(std::size_t rows = SIZE_MAX);

  const Task& task() const { return *task_; }
  const Task::Shared& shared_task() const { return task_; }
  const History& history() const { return history_; }
  std::size_t epochs() const { return history_.updates.size(); }
  bool overflowed() const { return overflowed_; }
  Model model_after(std::size_t epochs) const;
  Model model() const { return model_after(epochs()); }
  Timeline& timeline() { return timeline_; }

 private:
  bool has_ended() const { return overflowed_ || epochs() == task_->settings.epochs; }
  void record_epoch();

  Task::Shared task_;
  Trainer trainer_;
  Model start_;
  Timeline timeline_;
  History history_;
  bool overflowed_ = false;
};

// The one-call form, for two classes: a finished, scored run.
Result<Run> train(Dataset data, const Settings& settings, const Preparation& preparation = {});

}  // namespace perceptron_lab
