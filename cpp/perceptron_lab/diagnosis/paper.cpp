#include "perceptron_lab/diagnosis/paper.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <span>

#include "perceptron_lab/numeric/lanes.hpp"

namespace perceptron_lab {
namespace {

// How far a given number may be from its decimal, relative to its size. A product feature has been rounded thrice.
constexpr double given_error = 2 * std::numeric_limits<double>::epsilon();

// The largest of 1, 0.1, 0.01, … of which every value is a multiple, or 0 if none will do.
double last_place(std::span<const double> values) {
  double power = 1;
  for (const double value : values) {
    while (std::abs(value * power - std::rint(value * power)) > given_error * std::abs(value * power)) {
      power *= 10;
      if (power > 1e22) return 0;  // Higher powers of ten are not exact.
    }
  }
  return 1 / power;
}

double last_place(double value) { return last_place({&value, 1}); }

}  // namespace

Paper::Paper(const Record& record)
    : task_(record.shared_task()),
      start_(record.model_after(0)),
      largest_input_(
          std::max(1.0, magnitude_bound({task_->x().column(0).data(), task_->x().rows() * task_->x().width()}))) {}

const Model& Paper::places() {
  if (!places_.weights.empty()) return places_;
  const double eta_place = last_place(task_->settings.eta);
  places_ = {start_.weights, std::min(last_place(start_.bias), eta_place)};
  for (std::size_t j = 0; j < start_.weights.size(); ++j) {
    const double input_place = last_place(task_->x().column(j).first(task_->problem->training_rows()));
    places_.weights[j] = std::min(last_place(start_.weights[j]), eta_place * input_place);
  }
  return places_;
}

Tie Paper::tie(const Model& model, Row x, double t, double updates) {
  // Each update rounds each weight, and the sum rounds each term.
  const std::size_t width = model.weights.size();
  const double travelled = updates * 2 * task_->settings.eta * largest_input_;
  double terms = std::abs(start_.bias) + travelled;
  for (std::size_t j = 0; j < width; ++j) terms += std::abs(x[j]) * (std::abs(start_.weights[j]) + travelled);
  const double error_bound = given_error * (updates + double(width) + 4) * terms;
  const double z = model.net_input(x);
  if (std::abs(z) > error_bound || error_bound == 0) return Tie::none;

  double place = places().bias;
  for (std::size_t j = 0; j < width; ++j)
    if (x[j] != 0) place = std::min(place, places().weights[j] * last_place(x[j]));
  if (!(std::abs(z) + error_bound < place)) return Tie::unknown;
  if (z == 0) return Tie::none;
  const auto decides_alike = [=](const auto& rule) { return (rule.error(z, t) == 0) == (rule.error(0, t) == 0); };
  return std::visit(decides_alike, rule_for(task_->settings)) ? Tie::kept : Tie::broken;
}

Tie tie_at(const Record& record, const Step& step) {
  const Settings& settings = record.task().settings;
  if (!record.task().traits.mistake_driven || !step.row) return Tie::none;
  const auto whole_epochs = std::span(record.history().updates).first(std::min(step.position.epoch, record.epochs()));
  const std::size_t in_this_epoch = step.position.sample > 0 ? step.updates : 0;
  const double updates = std::accumulate(whole_epochs.begin(), whole_epochs.end(), double(in_this_epoch));
  const double t = step.target == settings.target(+1) ? +1 : -1;
  return Paper(record).tie(step.before, {step.inputs.data(), 1}, t, updates - double(step.updated));
}

PaperCheck::PaperCheck(const Record& record, Position until)
    : task_(record.shared_task()),
      paper_(record),
      trainer_(task_),
      until_(std::min(until, Position{record.epochs(), 0})) {}

void PaperCheck::check(const Model& model, std::size_t row) {
  const Tie tie = paper_.tie(model, task_->x().row(row), task_->signs[row], updates_);
  if (tie == Tie::broken || tie == Tie::unknown) agrees_ = false;
}

bool PaperCheck::advance() {
  Model before;
  for (std::size_t rows_checked = 0; rows_checked * (task_->x().width() + 20) < 100'000; ++rows_checked) {
    if (!task_->traits.mistake_driven || !agrees_ || trainer_.is_settled() || trainer_.position() >= until_)
      return true;
    const auto [epoch, sample] = trainer_.position();
    before = trainer_.model();
    trainer_.advance(1);
    if (const auto row = trainer_.last_row()) check(before, *row);
    const bool moved = trainer_.model() != before;
    updates_ += double(moved);
    if (!task_->scans_at_each_update() || (!moved && sample > 0)) continue;
    // A pocket counts its errors, and a random mistake is drawn, among all the rows.
    for (std::size_t row = 0; row < task_->problem->rows_in_epoch(epoch); ++row, ++rows_checked) {
      if (sample == 0) check(before, row);
      if (moved) check(trainer_.model(), row);
    }
  }
  return false;
}

}  // namespace perceptron_lab
