#include "perceptron_lab/kernels/kernels.hpp"

namespace perceptron_lab::kernels {

void net_inputs(const Table& x, const Model& model, std::size_t first, std::span<double> z) {
  std::size_t i = 0;
  for (; enabled && i + window <= z.size(); i += window) {
    const Window sums = net_inputs_of_window(x, model, first + i);
    for (std::size_t k = 0; k < sums.size(); ++k) store(&z[i + 2 * k], sums[k]);
  }
  for (; i < z.size(); ++i) z[i] = model.net_input(x.row(first + i));
}

bool prepare(const Task& task) {
  const bool reads_row_by_row = task.traits.mistake_driven
                                    ? task.order == Order::shuffle
                                    : task.batch_size < task.problem->training_rows() && !DescentInPlane::serves(task);
  return !enabled || !reads_row_by_row || task.problem->gather_samples();
}

void Kernel::descend(Adaline& rule, Learner& learner, const Stretch& stretch) {
  if (rule.batch_size >= stretch.rows) {
    batch_.descend(rule, learner, stretch);
  } else if (DescentInPlane::serves(stretch.task)) {
    plane_.descend(rule, learner, stretch);
  } else {
    descend_row_by_row(rule, learner, stretch);
  }
}

}  // namespace perceptron_lab::kernels
