#include "perceptron_lab/training/run.hpp"

#include <algorithm>

#include "perceptron_lab/limits.hpp"

namespace perceptron_lab {

Run::Run(const std::vector<Task::Shared>& tasks)
    : trainer_(tasks), timeline_(trainer_), records_(trainer_.neurons().begin(), trainer_.neurons().end()) {}

Result<Run> Run::start(const Problem::Shared& problem, const Settings& settings, std::size_t classes) {
  std::vector<Task::Shared> tasks;
  for (std::size_t high_class = classes == 2 ? 1 : 0; high_class < classes; ++high_class) {
    const auto task = Task::create(problem, settings, static_cast<std::uint8_t>(high_class));
    if (!task) return std::unexpected(task.error());
    tasks.push_back(*task);
  }
  if (tasks.size() * settings.epochs * problem->x().width() > limits::stored_weights)
    return failure(Error::Code::too_many_weights);
  return Run(tasks);
}

bool Run::has_ended() const { return std::ranges::all_of(records_, &Record::has_ended); }

bool Run::advance(std::size_t samples) {
  if (!has_ended() && !kernels::prepare(task())) return false;
  for (std::size_t left = samples; left > 0 && !has_ended();) {
    // The books list the epochs after convergence too, but there is no need to run them.
    if (trainer_.is_settled()) {
      trainer_.skip_epoch();
      left -= std::min<std::size_t>(left, 16);
    } else {
      left -= trainer_.advance(left);
    }
    if (trainer_.position().sample > 0) continue;
    for (std::size_t neuron = 0; neuron < records_.size(); ++neuron)
      records_[neuron].add_epoch(trainer_.neurons()[neuron]);
  }
  if (!has_ended() && !trainer_.is_settled()) timeline_.offer(trainer_, samples);
  return has_ended();
}

void Run::finish() {
  while (!advance(SIZE_MAX)) continue;
}

bool Run::score(std::size_t rows) {
  bool scored = true;
  const std::size_t rows_each = std::max<std::size_t>(1, rows / records_.size());
  for (std::size_t neuron = 0; neuron < records_.size(); ++neuron)
    scored = records_[neuron].score(trainer_.neurons()[neuron], rows_each) && scored;
  return scored;
}

Result<Run> train(Dataset data, const Settings& settings, const Preparation& preparation) {
  if (data.highest_label() > 1) return failure(Error::Code::too_many_classes);
  const auto problem = Problem::prepare(std::move(data), preparation);
  if (!problem) return std::unexpected(problem.error());
  Result<Run> run = Run::start(*problem, settings);
  if (!run) return run;
  run->finish();
  while (!run->score()) continue;
  return run;
}

}  // namespace perceptron_lab
