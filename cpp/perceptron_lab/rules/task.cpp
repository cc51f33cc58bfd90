#include "perceptron_lab/rules/task.hpp"

#include <utility>

namespace perceptron_lab {

Result<Task::Shared> Task::create(Problem::Shared problem, Settings settings, std::uint8_t high_class) {
  if (const auto checked = check(settings, problem->training_rows(), problem->x().width()); !checked)
    return std::unexpected(checked.error());
  std::vector<std::int8_t> signs = problem->signs_for(high_class);
  return std::make_shared<Task>(Task{std::move(problem), std::move(settings), high_class, std::move(signs)});
}

}  // namespace perceptron_lab
