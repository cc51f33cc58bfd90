#include "perceptron_lab/training/task.hpp"

#include <algorithm>
#include <utility>

namespace perceptron_lab {

Result<Task::Shared> Task::create(Problem::Shared problem, Settings settings, std::uint8_t high_class) {
  if (const auto checked = check(settings, problem->training_rows(), problem->x().width()); !checked)
    return std::unexpected(checked.error());
  std::vector<double> signs(problem->x().rows());
  std::ranges::transform(problem->labels(), signs.begin(),
                         [high_class](std::uint8_t label) { return label == high_class ? 1.0 : -1.0; });
  return std::make_shared<Task>(Task{std::move(problem), std::move(settings), std::move(signs)});
}

}  // namespace perceptron_lab
