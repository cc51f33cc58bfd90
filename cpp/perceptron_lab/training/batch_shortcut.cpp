#include "perceptron_lab/training/batch_shortcut.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "perceptron_lab/numeric/lanes.hpp"
#include "perceptron_lab/training/scan.hpp"

namespace perceptron_lab {

void BatchShortcut::advance(const Task& task, const Model& model, std::size_t rows, std::size_t first,
                            std::size_t stop) {
  // The way taken sets the last bits, so it must not depend on rows that are yet to arrive, nor on where a run stops.
  const bool pays = rows > 2 * task.x().width();
  const bool anchored = pays && rows == anchor_rows_;
  if (first == 0 && (!anchored || !shift_from_anchor(task, model))) {
    anchor_ = model;
    anchor_rows_ = rows;
    summed_rows_ = 0;
    at_anchor_ = {std::vector<double>(task.x().width())};
  }
  if (summed_rows_ == rows) return;

  // The next epoch will need the moments. Gathering them on the way spares it one long pause.
  const bool gathers = pays && task.settings.epochs > 1 && rows == task.problem->training_rows();
  std::array<double, 256> e;
  while (summed_rows_ < stop) {
    const std::size_t count = std::min(e.size(), rows - summed_rows_);
    add_errors(task, model, summed_rows_, {e.data(), count}, at_anchor_);
    summed_rows_ += count;
    if (gathers) task.problem->gather_moments(rows);
    if (gathers && summed_rows_ > rows / 4) task.problem->gather_moments(rows);  // The later parts are smaller.
  }
  sums_ = at_anchor_;
}

// Every error falls by the change in its net input: e = e₀ − Δz. Returns whether the sums can be trusted.
bool BatchShortcut::shift_from_anchor(const Task& task, const Model& model) {
  const Shift& shift = shift_.measure(anchor_, model, task.problem->moments(anchor_rows_));
  const std::size_t width = model.weights.size();
  const double cross = dot(shift.step.weights.data(), at_anchor_.times_x.data(), width);
  sums_.squares = at_anchor_.squares + (shift.sums.squares - 2 * (cross + shift.step.bias * at_anchor_.plain));
  sums_.plain = at_anchor_.plain - shift.sums.plain;
  for (std::size_t j = 0; j < width; ++j) sums_.times_x[j] = at_anchor_.times_x[j] - shift.sums.times_x[j];
  // A small loss is a difference of large terms, and loses its digits. Then it is time for a nearer anchor.
  return std::isfinite(sums_.squares) && sums_.squares >= 1e-4 * (at_anchor_.squares + shift.term_size);
}

}  // namespace perceptron_lab
