#include "perceptron_lab/training/task.hpp"

#include <utility>

#include "perceptron_lab/numeric/lanes.hpp"

namespace perceptron_lab {

Result<Task::Shared> Task::create(Problem::Shared problem, Settings settings, std::uint8_t high_class) {
  if (const auto checked = check(settings, problem->training_rows(), problem->x().width()); !checked)
    return std::unexpected(checked.error());
  std::vector<float> signs = problem->signs_for(high_class);
  auto task = std::make_shared<Task>(Task{std::move(problem), std::move(settings), high_class, std::move(signs)});
  if (task->reads_samples()) task->problem->samples();  // now, so that no slice of training has to wait for them
  if (!task->settings.is_adaline() && (task->reads_samples() || task->outgrows_sketch()))
    task->largest_input = magnitude_bound({task->x().column(0).data(), task->x().rows() * task->x().width()});
  return task;
}

bool Task::reads_samples() const {
  if (settings.is_adaline()) return settings.rule == Rule::adaline_sgd;
  return settings.order == Order::shuffle || (settings.order == Order::given && x().width() > narrow);
}

}  // namespace perceptron_lab
