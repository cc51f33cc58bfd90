#include "perceptron_lab/training/timeline.hpp"

#include <algorithm>
#include <utility>

#include "perceptron_lab/rules/adaline.hpp"
#include "perceptron_lab/rules/perceptron.hpp"

namespace perceptron_lab {
namespace {

std::size_t updates_this_epoch(const Trainer& trainer) {
  return trainer.position().sample == 0 ? 0 : trainer.updates();
}

bool is_before(const Trainer& trainer, Destination destination) {
  const auto [epoch, sample] = trainer.position();
  if (epoch != destination.epoch) return epoch < destination.epoch;
  return sample < destination.samples && updates_this_epoch(trainer) < destination.updates;
}

// A shuffled trainer carries its order, so large data gets fewer checkpoints: 16 MB of them.
std::size_t most_checkpoints(const Task& task) {
  if (task.settings.order != Order::shuffle) return 64;
  return std::clamp<std::size_t>(4'000'000 / task.problem->training_rows(), 4, 64);
}

// The trainer keeps no sums, so they are read back from the update that they made.
void describe_batch(Step& step, std::size_t sample, const Task& task, std::size_t epoch) {
  const Settings& settings = task.settings;
  const std::size_t size = settings.rule == Rule::adaline_gd ? task.problem->rows_in_epoch(epoch) : settings.batch_size;
  step.batch = sample % size + 1;
  const double rate = adaline::rate(settings, step.batch);
  step.batch_sums = {step.after.weights, (step.after.bias - step.before.bias) / rate};
  for (std::size_t j = 0; j < step.inputs.size(); ++j)
    step.batch_sums.weights[j] = (step.after.weights[j] - step.before.weights[j]) / rate;
}

}  // namespace

std::size_t samples_per_slice(const Task& task) {
  const std::size_t rows_per_sample = task.settings.scans_at_each_update() ? task.problem->training_rows() / 8 + 1 : 1;
  return std::max<std::size_t>(1, 500'000 / (task.x().width() + 6) / rows_per_sample);
}

Timeline::Timeline(const Task::Shared& task) : Timeline(task, Trainer(task)) {}

Timeline::Timeline(Task::Shared task, Trainer start)
    : task_(std::move(task)), spacing_(samples_per_slice(*task_)), cursor_(std::move(start)) {
  checkpoints_.push_back(cursor_);
}

void Timeline::offer(const Trainer& trainer, std::size_t samples) {
  if (trainer.position() <= checkpoints_.back().position()) return;
  since_checkpoint_ += std::min(samples, spacing_);
  if (since_checkpoint_ < spacing_) return;
  since_checkpoint_ = 0;
  checkpoints_.push_back(trainer);
  if (checkpoints_.size() <= most_checkpoints(*task_)) return;
  std::erase_if(checkpoints_, [keep = false](const Trainer&) mutable { return !(keep = !keep); });
  spacing_ = std::min(spacing_, SIZE_MAX / 4) * 2;
}

std::optional<Step> Timeline::approach(Destination destination) {
  destination.samples =
      std::clamp<std::size_t>(destination.samples, 1, task_->problem->rows_in_epoch(destination.epoch));
  destination.updates = std::max<std::size_t>(destination.updates, 1);
  const auto precedes = [&](const Trainer& trainer) { return is_before(trainer, destination); };
  const Trainer& nearest = *(std::ranges::partition_point(checkpoints_, precedes) - 1);
  if (!precedes(cursor_) || cursor_.position() < nearest.position()) cursor_ = nearest;

  for (std::size_t left = samples_per_slice(*task_); left > 0;) {
    std::size_t samples = left;
    if (cursor_.position().epoch < destination.epoch) {
      samples = cursor_.advance(samples);
    } else {
      samples = std::min(samples, destination.samples - cursor_.position().sample);
      // Which sample makes the wanted update can only be found by trying, on a copy.
      if (destination.updates != SIZE_MAX)
        samples = Trainer(cursor_).advance(samples, destination.updates - updates_this_epoch(cursor_));
      cursor_.advance(samples - 1);
      Step step = take_step();
      if (!precedes(cursor_)) return step;
    }
    left -= samples;
    offer(cursor_, samples);
  }
  return std::nullopt;
}

Step Timeline::take_step() {
  const Settings& settings = task_->settings;
  const std::size_t updates_before = updates_this_epoch(cursor_);
  const auto [epoch, sample] = cursor_.position();
  Step step;
  step.before = cursor_.model();
  cursor_.advance(1);
  step.position = cursor_.position();
  step.updates = cursor_.updates();
  step.updated = step.updates > updates_before;
  step.after = cursor_.model();
  step.answer = cursor_.answer();
  const std::optional<std::size_t> row = cursor_.last_row();
  if (!row) return step;

  const Row x = task_->x().row(*row);
  step.row = task_->problem->source_row(*row);
  step.inputs.resize(task_->x().width());
  for (std::size_t j = 0; j < step.inputs.size(); ++j) step.inputs[j] = x[j];
  step.target = task_->target(*row);
  step.net_input = step.before.net_input(x);
  step.prediction = settings.target(settings.cut().fires(step.net_input) ? +1 : -1);
  step.error = settings.is_adaline() ? adaline::error(step.before, x, step.target)
                                     : perceptron::error(step.net_input, task_->signs[*row], settings);
  if (settings.is_adaline() && step.updated) describe_batch(step, sample, *task_, epoch);
  return step;
}

}  // namespace perceptron_lab
