#include "perceptron_lab/training/rows.hpp"

namespace perceptron_lab {

std::size_t Rows::count_errors(const Model& model, std::size_t enough) const {
  const Cut cut = task_->cut;
  std::array<double, block> z;
  std::size_t errors = 0;
  for (std::size_t first = 0; first < size_ && errors < enough; first += block) {
    const std::size_t count = std::min(block, size_ - first);
    kernels::net_inputs(task_->x(), model, first, {z.data(), count});
    for (std::size_t i = 0; i < count; ++i) errors += cut.fires(z[i]) != (task_->signs[first + i] > 0) ? 1 : 0;
  }
  return errors;
}

double loss_at(const Task& task, const Model& model, double squared_errors) {
  const Rows rows(task, task.problem->training_rows());
  return std::visit([&](const auto& rule) { return rule.loss(model, rows, squared_errors); }, rule_for(task.settings));
}

}  // namespace perceptron_lab
