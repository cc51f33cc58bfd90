#include "perceptron_lab/training/batch_shortcut.hpp"

#include <cmath>

#include "perceptron_lab/analysis/bowl.hpp"
#include "perceptron_lab/numeric/lanes.hpp"
#include "perceptron_lab/training/scan.hpp"

namespace perceptron_lab {

adaline::ErrorSums BatchShortcut::sum_errors(const Task& task, const Model& model, std::size_t rows) {
  // The way taken sets the last bits, so it must not depend on rows that are yet to arrive.
  if (rows == anchor_rows_ && rows > 2 * task.x().width()) {
    // Every error falls by the change in its net input: e = e₀ − Δz.
    const Shift shift = shift_between(anchor_, model, task.problem->moments(rows));
    adaline::ErrorSums sums = at_anchor_;
    const double cross = dot(shift.step.weights.data(), sums.times_x.data(), sums.times_x.size());
    sums.squares += shift.sums.squares - 2 * (cross + shift.step.bias * sums.plain);
    sums.plain -= shift.sums.plain;
    for (std::size_t j = 0; j < sums.times_x.size(); ++j) sums.times_x[j] -= shift.sums.times_x[j];
    // A small loss is a difference of large terms, and loses its digits. Then it is time for a nearer anchor.
    if (std::isfinite(sums.squares) && sums.squares >= 1e-4 * (at_anchor_.squares + shift.term_size)) return sums;
  }
  anchor_ = model;
  anchor_rows_ = rows;
  return at_anchor_ = perceptron_lab::sum_errors(task, model, rows);
}

}  // namespace perceptron_lab
