#include "perceptron_lab/training/trainer.hpp"

#include <algorithm>

#include "perceptron_lab/training/rows.hpp"

namespace perceptron_lab {
namespace {

// A settled neuron would classify every sample correctly, so they are only counted. With no mistake, none is drawn.
std::size_t pass_samples(Neuron& neuron, const Stretch& stretch) {
  if (neuron.task->order != Order::random_mistake) neuron.learner.seen += stretch.stop - stretch.first;
  return stretch.stop;
}

}  // namespace

Trainer::Trainer(const std::vector<Task::Shared>& tasks) : neurons_(tasks.begin(), tasks.end()) {}

std::size_t Trainer::advance(std::size_t samples, std::size_t updates, std::size_t neuron) {
  if (samples == 0 || updates == 0) return 0;
  if (position_.sample == 0) begin_epoch();
  const std::size_t first = position_.sample;
  std::size_t stop = first + std::min(samples, rows_ - first);

  const auto teach = [&](Neuron& each, std::size_t last_update) {
    const Stretch stretch{*each.task, order_, rows_, first, stop, last_update};
    const std::size_t next = each.settled ? pass_samples(each, stretch) : each.show_samples(stretch);
    if (each.task->order != Order::random_mistake) each.last_row = stretch.row(next - 1);
    return next;
  };
  // The neuron whose updates are counted goes first, and the others as far as it got.
  Neuron& counted = neurons_[neuron];
  const std::uint64_t last_update = counted.learner.updates + std::min(updates, rows_);
  if (!counted.task->traits.mistake_driven)  // Then each batch is an update.
    stop = std::min<std::uint64_t>(stop, last_update * std::min(counted.task->batch_size, rows_));
  stop = teach(counted, last_update);
  for (Neuron& other : neurons_)
    if (&other != &counted) teach(other, SIZE_MAX);

  position_.sample = stop;
  if (stop == rows_) end_epoch();
  return stop - first;
}

void Trainer::begin_epoch() {
  const Task& task = *neurons_[0].task;
  const std::size_t rows_before = std::exchange(rows_, task.problem->rows_in_epoch(position_.epoch));
  if (task.order == Order::shuffle) {
    for (auto row = static_cast<std::uint32_t>(rows_before); row < rows_; ++row) order_.push_back(row);
    neurons_[0].random.shuffle(order_);  // All have the same seed, so each would draw this order.
  }
  for (Neuron& neuron : neurons_) neuron.begin_epoch(Rows(*neuron.task, rows_));
}

void Trainer::end_epoch() {
  for (Neuron& neuron : neurons_)
    neuron.settled = neuron.learner.updates == 0 && rows_ == neuron.task->problem->training_rows();
  position_ = {position_.epoch + 1, 0};
}

bool Trainer::is_settled() const { return std::ranges::all_of(neurons_, &Neuron::settled); }

void Trainer::skip_epoch() {
  for (Neuron& neuron : neurons_) pass_samples(neuron, {*neuron.task, {}, rows_, 0, rows_});
  ++position_.epoch;
}

}  // namespace perceptron_lab
