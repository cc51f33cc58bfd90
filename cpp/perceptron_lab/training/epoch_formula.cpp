#include "perceptron_lab/training/epoch_formula.hpp"

#include <algorithm>
#include <cmath>

#include "perceptron_lab/numeric/lanes.hpp"
#include "perceptron_lab/training/stochastic_shortcut.hpp"

namespace perceptron_lab {
namespace {

constexpr std::size_t fewest_rows = 200;

// Descent forgets a nudge. It starts large, so that it can be dropped long before it is so small as to be slow.
constexpr double nudge = 0x1p300;
constexpr double forgotten = 0x1p-300;

}  // namespace

bool EpochFormula::advance(const Task& task, Model& model, std::size_t rows, std::size_t first, std::size_t stop,
                           double& squares) {
  // The way taken sets the last bits, so it must not depend on the epochs to come, nor on where a run stops.
  const std::size_t width = task.x().width();
  if (rows < fewest_rows || width > Task::narrow) return false;
  if (first == 0) ++epochs_;
  const std::size_t patience = 1 + width / 2;  // Tracking costs a few epochs, which a very short run is spared.
  if (epochs_ <= patience) return false;

  if (first == 0) {
    shares_ = model.weights;
    shares_.push_back(model.bias);
    if (epochs_ == patience + 1) begin_tracking();
    for (std::size_t j = 0; j <= width; ++j) shares_[j] = (shares_[j] - anchor_[j]) / nudge;
  }
  // Rows that arrive later come last, so the tracks simply go on through them.
  while (tracked_rows_ < stop) track(task, std::min(side_by_side_rows, rows - tracked_rows_));
  if (stop < rows) return false;
  if (apply(model, squares)) return true;
  epochs_ = 0;
  return false;
}

void EpochFormula::begin_tracking() {
  anchor_ = shares_;
  tracked_rows_ = 0;
  const std::size_t count = (anchor_.size() + 2) / 2 * 2;  // They learn in pairs.
  tracks_ = Table(count, anchor_.size());
  products_ = Table(count, count);
  for (std::size_t j = 0; j < anchor_.size(); ++j) {
    tracks_.column(j)[0] = anchor_[j];
    tracks_.column(j)[j + 1] = nudge;
  }
}

void EpochFormula::track(const Task& task, std::size_t count) {
  descend_side_by_side(task, tracks_, tracked_rows_, count, products_);
  tracked_rows_ += count;
  for (std::size_t k = 1; k < tracks_.rows(); ++k) {
    double left = 0;
    for (std::size_t j = 0; j < tracks_.width(); ++j) left += std::abs(tracks_.column(j)[k]);
    for (std::size_t j = 0; j < tracks_.width() && left < forgotten; ++j) tracks_.column(j)[k] = 0;
  }
}

// This epoch starts at the anchor plus a share of each nudge, and the same mix gives all that follows from that.
bool EpochFormula::apply(Model& model, double& squares) const {
  const auto mixed = [this](std::span<const double> tracks) {
    return tracks[0] + dot(shares_.data(), &tracks[1], shares_.size());
  };
  double sum = 0;
  double term_size = 0;
  for (std::size_t k = 0; k <= shares_.size(); ++k) {
    const double share = k == 0 ? 1 : shares_[k - 1];
    sum += share * mixed(products_.column(k));
    term_size += share * products_.column(k)[k] * share;
  }
  // A small loss is a difference of large terms, and loses its digits. Then it is time for a nearer anchor.
  if (!std::isfinite(sum + term_size) || sum < 1e-4 * term_size) return false;

  squares = sum;
  for (std::size_t j = 0; j < model.weights.size(); ++j) model.weights[j] = mixed(tracks_.column(j));
  model.bias = mixed(tracks_.column(model.weights.size()));
  return true;
}

}  // namespace perceptron_lab
