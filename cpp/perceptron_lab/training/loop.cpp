#include "perceptron_lab/training/loop.hpp"

#include "perceptron_lab/training/rows.hpp"

namespace perceptron_lab {
namespace {

[[gnu::noinline]] std::optional<std::size_t> draw_mistake(const auto& rule, Neuron& neuron, const Rows& rows) {
  const auto wrong = rows.where(neuron.learner.model, [&](double z, double t) { return rule.error(z, t) != 0; });
  if (wrong.empty()) return std::nullopt;
  return wrong[neuron.random.below(static_cast<std::uint32_t>(wrong.size()))];
}

// The training loop of every rule.
std::size_t loop(auto& rule, Neuron& neuron, Stretch stretch, std::size_t last_update) {
  const Task& task = stretch.task;
  const Rows rows(task, stretch.rows);
  Learner& learner = neuron.learner;
  std::size_t& sample = stretch.first;

  while (sample < stretch.stop && learner.updates < last_update) {
    sample = neuron.kernel.run_ahead(rule, learner, stretch);  // Only for speed: the run is the same without this line.
    if (sample == stretch.stop) break;

    std::size_t row = stretch.row(sample);
    if (task.order == Order::random_mistake) {
      neuron.last_row = draw_mistake(rule, neuron, rows);
      if (!neuron.last_row) return stretch.stop;
      row = *neuron.last_row;
    }
    ++sample;

    const Row x = task.problem->row(row);
    const double z = learner.model.net_input(x);
    learner.take_turn(rule, {x, task.signs[row], sample == stretch.rows}, z, rows);
  }
  return sample;
}

}  // namespace

std::size_t show_samples(Neuron& neuron, const Stretch& stretch, std::size_t last_update) {
  return std::visit([&](auto& rule) { return loop(rule, neuron, stretch, last_update); }, neuron.rule);
}

}  // namespace perceptron_lab
