#include "perceptron_lab/training/evidence.hpp"

#include <algorithm>
#include <cmath>

#include "perceptron_lab/analysis/learning_rate.hpp"

namespace perceptron_lab {

Descent::Descent(const Record& record)
    : record_(&record),
      rows_(static_cast<double>(record.task().problem->training_rows())),
      optimum_(least_squares(record.task())),
      tolerance_(0.01 * optimum_.target_variance),
      last_(record.model()),
      at_last_(sum_errors(record.task(), last_)) {}

// How far the mean squared error is above the least possible.
double Descent::excess(std::size_t epochs) {
  shift_.measure(last_, record_->model_after(epochs), record_->task().problem->moments());
  const double squares = shift_.squares_after(at_last_);
  return std::isnan(squares) ? HUGE_VAL : (squares - optimum_.squares) / rows_;
}

Verdict Descent::verdict() {
  Verdict verdict = Evidence(*record_).converged_where([this](std::size_t epoch) { return is_near_optimum(epoch); });
  const bool all_arrived = record_->epochs() > record_->task().problem->last_arrival();
  const bool out_of_reach = (optimum_.reachable_squares - optimum_.squares) / rows_ > tolerance_;
  const bool as_near_as_possible = (at_last_.squares - optimum_.reachable_squares) / rows_ <= tolerance_;
  verdict.stalled = !verdict.converged_at && all_arrived && out_of_reach && as_near_as_possible;
  return verdict;
}

double Descent::eta_max() const { return perceptron_lab::eta_max(record_->task()); }

bool Descent::has_grown_at_most(double factor) const {
  const double last = at_last_.squares / rows_;
  return last <= factor * optimum_.target_variance ||
         last <= factor * sum_errors(record_->task(), record_->model_after(0)).squares / rows_;
}

// Along its gentlest direction, descent divides the excess loss by e at least 2·rate·curvature times an epoch.
bool Descent::would_converge_without_noise(std::size_t batch_size) {
  const Task& task = record_->task();
  const double rate = Adaline::rate(task.settings, std::min(batch_size, task.problem->training_rows()));
  const std::size_t epochs = record_->epochs() - std::min(record_->epochs(), task.problem->last_arrival());
  return 2 * rate * static_cast<double>(epochs) * gentlest_curvature(task).value > std::log(2 * excess(0) / tolerance_);
}

}  // namespace perceptron_lab
