#include "perceptron_lab/training/verdict.hpp"

#include <algorithm>
#include <cmath>

#include "perceptron_lab/analysis/bowl.hpp"
#include "perceptron_lab/analysis/learning_rate.hpp"
#include "perceptron_lab/numeric/lanes.hpp"
#include "perceptron_lab/training/scan.hpp"

namespace perceptron_lab {
namespace {

// No epoch counts before the last row has arrived.
template <class IsDone>
Verdict first_epoch_where(const Run& run, IsDone is_done) {
  for (std::size_t epoch = run.task().problem->last_arrival() + 1; epoch <= run.epochs(); ++epoch)
    if (is_done(epoch)) return {Status::converged, epoch};
  return {};
}

// Without its jitter, descent would divide the excess loss by e at least so many times over the whole run.
double noiseless_progress(const Run& run) {
  const Task& task = run.task();
  const double rate = adaline::rate(task.settings, std::min(task.settings.batch_size, task.problem->training_rows()));
  const auto epochs = static_cast<double>(run.epochs() - std::min(run.epochs(), task.problem->last_arrival()));
  return 2 * rate * epochs * gentlest_curvature(task).value;
}

Verdict judge_adaline(const Run& run) {
  const Task& task = run.task();
  const Moments& moments = task.problem->moments();
  const auto rows = static_cast<double>(moments.rows);
  const Optimum optimum = least_squares(task);
  const double tolerance = 0.01 * optimum.target_variance;
  // Losses are measured from the last weights. The optimum's can be so large that differences from them lose all
  // digits.
  const Model last = run.model();
  const adaline::ErrorSums at_last = sum_errors(task, last, moments.rows);
  Shift shift;
  // How far the mean squared error is above the least possible.
  const auto excess = [&](std::size_t epoch) {
    const Model& step = shift.measure(last, run.model_after(epoch), moments).step;
    const double downhill =
        dot(step.weights.data(), at_last.times_x.data(), step.weights.size()) + step.bias * at_last.plain;
    const double squares = at_last.squares - 2 * downhill + shift.sums.squares;
    return std::isnan(squares) ? HUGE_VAL : (squares - optimum.squares) / rows;
  };

  const bool stochastic = task.settings.rule == Rule::adaline_sgd;
  const auto first_loss = [&] { return sum_errors(task, run.model_after(0), moments.rows).squares / rows; };
  const bool diverged = stochastic ? !(at_last.squares / rows <= 100 * std::max(first_loss(), optimum.target_variance))
                                   : excess(run.epochs()) > tolerance && task.settings.eta > eta_max(task);
  if (diverged) return {Status::diverged};

  Verdict verdict = first_epoch_where(run, [&](std::size_t epoch) { return excess(epoch) <= tolerance; });
  if (verdict.converged_at) return verdict;
  const bool all_arrived = run.epochs() > task.problem->last_arrival();
  const bool out_of_reach = (optimum.reachable_squares - optimum.squares) / rows > tolerance;
  verdict.stalled = all_arrived && out_of_reach && (at_last.squares - optimum.reachable_squares) / rows <= tolerance;
  verdict.hovering = stochastic && !verdict.stalled && noiseless_progress(run) > std::log(2 * excess(0) / tolerance);
  return verdict;
}

}  // namespace

Verdict judge(const Run& run) {
  if (run.overflowed()) return {Status::diverged};
  if (run.epochs() == 0) return {};
  if (run.task().settings.is_adaline()) return judge_adaline(run);
  return first_epoch_where(run, [&](std::size_t epoch) { return run.history().updates[epoch - 1] == 0; });
}

}  // namespace perceptron_lab
