#include "perceptron_lab/training/run.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "perceptron_lab/prediction/classifier.hpp"
#include "perceptron_lab/rules/adaline.hpp"
#include "perceptron_lab/training/scan.hpp"

namespace perceptron_lab {

Run::Run(Task::Shared task)
    : task_(std::move(task)), trainer_(task_), start_(trainer_.answer()), timeline_(task_, trainer_) {}

bool Run::advance(std::size_t samples) {
  std::size_t left = samples;
  while (left > 0 && !has_ended()) {
    // The books list the epochs after convergence too. They are all alike, so there is no need to run them.
    left -= trainer_.is_settled() ? 1 : trainer_.advance(left);
    if (trainer_.position().sample == 0) record_epoch();
  }
  if (!has_ended()) timeline_.offer(trainer_, samples);
  return has_ended();
}

void Run::finish() {
  while (!advance(SIZE_MAX)) {
  }
}

void Run::record_epoch() {
  const Settings& settings = task_->settings;
  const Model& answer = trainer_.answer();
  const std::size_t rows = task_->problem->rows_in_epoch(epochs());
  double loss = 0;
  if (settings.is_adaline()) {
    loss = adaline::loss(trainer_.squared_errors(), rows, settings);
  } else if (overflow_guard(answer) != 1) {
    loss = mean_criterion(*task_, answer, rows);
  }
  overflowed_ = !std::isfinite(loss) || !trainer_.model().is_finite();
  if (overflowed_) return;

  history_.updates.push_back(static_cast<std::uint32_t>(trainer_.updates()));
  for (const double weight : answer.weights) history_.weights.push_back(weight);
  history_.bias.push_back(answer.bias);
  if (settings.is_adaline()) history_.loss.push_back(loss);
}

bool Run::score(std::size_t rows) {
  const Problem& problem = *task_->problem;
  for (std::size_t epoch = history_.errors.size(); epoch < epochs() && rows > 0; ++epoch) {
    const Model model = model_after(epoch + 1);
    const std::size_t present = problem.rows_in_epoch(epoch);
    const bool as_before = epoch > 0 && present == problem.rows_in_epoch(epoch - 1) && model == model_after(epoch);
    history_.errors.push_back(as_before ? history_.errors.back()
                                        : static_cast<std::uint32_t>(count_errors(*task_, model, present)));
    if (!task_->settings.is_adaline())
      history_.loss.push_back(as_before ? history_.loss.back() : mean_criterion(*task_, model, present));
    rows -= std::min(rows, as_before ? 16 : present);
  }
  return history_.errors.size() == epochs();
}

Model Run::model_after(std::size_t epochs) const {
  if (epochs == 0) return start_;
  Model model{start_.weights, history_.bias[epochs - 1]};
  std::copy_n(&history_.weights[(epochs - 1) * model.weights.size()], model.weights.size(), model.weights.begin());
  return model;
}

Result<Run> train(Dataset data, const Settings& settings, const Preparation& preparation) {
  if (data.highest_label() > 1) return failure(Error::Code::too_many_classes);
  const auto problem = Problem::prepare(std::move(data), preparation);
  if (!problem) return std::unexpected(problem.error());
  const auto task = Task::create(*problem, settings);
  if (!task) return std::unexpected(task.error());
  Run run(*task);
  run.finish();
  while (!run.score()) {
  }
  return run;
}

}  // namespace perceptron_lab
