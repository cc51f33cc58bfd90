#include "perceptron_lab/diagnosis/imitation.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "perceptron_lab/rules/adaline.hpp"
#include "perceptron_lab/rules/perceptron.hpp"

namespace perceptron_lab {
namespace {

// Whether z is so near 0 that another order of adding could change its sign. Two terms that cancel do so in any order,
// and so do whole numbers and halves.
bool is_close_call(const Model& model, Row x, double z, double eta) {
  double size = std::abs(model.bias);
  int terms = model.bias != 0 ? 1 : 0;
  for (std::size_t j = 0; j < model.weights.size(); ++j) {
    const double term = x[j] * model.weights[j];
    size += std::abs(term);
    terms += term != 0 ? 1 : 0;
  }
  if (z == 0) return terms > 2 && static_cast<float>(size) != size;
  return std::abs(z) <= 1e-12 * std::max(size, eta);
}

}  // namespace

Imitation::Imitation(Task::Shared task, const Habits& habits, Interval interval)
    : task_(std::move(task)),
      habits_(habits),
      interval_(interval),
      random_(task_->settings.seed),
      model_(starting_model(task_->settings, task_->x().width(), random_)),
      pocket_(model_),
      inputs_(task_->x().width()),
      batch_sums_{inputs_},
      shuffle_seed_(habits.scikit_learn ? scikit_learn::shuffle_seed(*task_) : 0) {
  admit_rows();
  record();
}

bool Imitation::advance(std::size_t entries) {
  for (std::size_t left = 1 + samples_per_slice(*task_) / 4; left > 0; --left) {
    if (history_.bias.size() > entries || epoch_ == task_->settings.epochs || early_stop_.is_due()) return true;
    if (sample_ == 0) begin_epoch();
    take_sample();
    if (sample_ == order_.size()) end_epoch();
  }
  return false;
}

void Imitation::admit_rows() {
  const std::size_t rows = task_->problem->rows_in_epoch(epoch_);
  if (rows == order_.size()) return;
  for (auto row = static_cast<std::uint32_t>(order_.size()); row < rows; ++row) order_.push_back(row);
  if (task_->settings.rule == Rule::pocket) pocket_errors_ = score(pocket_).errors;
}

void Imitation::begin_epoch() {
  const Settings& settings = task_->settings;
  admit_rows();
  updates_ = 0;
  running_loss_ = 0;
  if (settings.order != Order::shuffle || settings.rule == Rule::adaline_gd) return;
  if (habits_.scikit_learn) {
    scikit_learn::shuffle(order_, shuffle_seed_);
  } else {
    random_.shuffle(order_);
  }
}

void Imitation::take_sample() {
  const std::size_t row = order_[sample_++];
  if (task_->settings.is_adaline()) {
    learn_adaline(row);
  } else if (task_->settings.order == Order::random_mistake) {
    learn_from_random_mistake();
  } else {
    learn_perceptron(row);
  }
  if (interval_ == Interval::sample) record();
}

void Imitation::end_epoch() {
  ++epoch_;
  sample_ = 0;
  if (habits_.scikit_learn) early_stop_.note(running_loss_ / static_cast<double>(order_.size()));
  if (interval_ == Interval::epoch) record();
}

void Imitation::learn_from_random_mistake() {
  std::vector<std::uint32_t> wrong;
  for (const std::uint32_t row : order_)
    if (perceptron_error(net_input(model_, inputs(row)), row) != 0) wrong.push_back(row);
  if (wrong.empty()) {
    sample_ = order_.size();
  } else {
    learn_perceptron(wrong[random_.below(wrong.size())]);
  }
}

void Imitation::learn_perceptron(std::size_t row) {
  const Settings& settings = task_->settings;
  const Row x = inputs(row);
  const double z = net_input(model_, x);
  if (first_close_call_ == 0 && is_close_call(model_, x, z, settings.eta)) first_close_call_ = epoch_ + 1;
  running_loss_ += perceptron::criterion(z, task_->signs[row]);
  const double e = perceptron_error(z, row);
  if (e == 0) return;
  const double u = habits_.step * settings.eta * e;
  model_.move(u, x, false);
  if (settings.use_bias) model_.bias += habits_.bias_step * u;
  if (settings.rule == Rule::pocket) {
    const std::uint32_t errors = score(model_).errors;
    if (errors < pocket_errors_) pocket_ = model_;
    pocket_errors_ = std::min(pocket_errors_, errors);
  }
  count_update();
}

void Imitation::learn_adaline(std::size_t row) {
  const Settings& settings = task_->settings;
  const Row x = inputs(row);
  const double e = task_->target(row) - net_input(model_, x);
  running_loss_ += e * e;
  batch_sums_.move(e, x, settings.use_bias);
  const bool is_full = ++batch_ == settings.batch_size && settings.rule == Rule::adaline_sgd;
  if (!is_full && sample_ < order_.size()) return;
  const double rate = habits_.step * adaline::rate(settings, std::exchange(batch_, 0));
  model_.move(rate, {batch_sums_.weights.data(), 1}, false);
  model_.bias += habits_.bias_step * rate * std::exchange(batch_sums_.bias, 0);
  std::ranges::fill(batch_sums_.weights, 0);
  count_update();
}

void Imitation::count_update() {
  ++updates_;
  if (interval_ == Interval::update) record();
}

void Imitation::record() {
  for (const double weight : answer().weights) history_.weights.push_back(weight);
  history_.bias.push_back(answer().bias);
  if (interval_ != Interval::epoch) return;
  const Score last = score(answer());
  history_.updates.push_back(updates_);
  history_.errors.push_back(last.errors);
  history_.loss.push_back(loss(last));
}

Row Imitation::inputs(std::size_t row) {
  const Row x = task_->x().row(row);
  if (!habits_.sample_sd) return x;
  const double shrink = std::sqrt(1 - 1 / static_cast<double>(task_->problem->rows_in_epoch(0)));
  for (std::size_t j = 0; j < inputs_.size(); ++j) inputs_[j] = shrink * x[j];
  return {inputs_.data(), 1};
}

double Imitation::net_input(const Model& model, Row x) const {
  if (!habits_.bias_first) return model.net_input(x);
  double z = model.bias;
  for (std::size_t j = 0; j < model.weights.size(); ++j) z += x[j] * model.weights[j];
  return z;
}

double Imitation::perceptron_error(double z, std::size_t row) const {
  return perceptron::error(habits_.strict && z == 0 ? -1 : z, task_->signs[row], task_->settings);
}

Imitation::Score Imitation::score(const Model& model) {
  Cut cut = task_->settings.cut();
  cut.strict = cut.strict || habits_.strict;
  Score sum;
  for (std::size_t row = 0; row < order_.size(); ++row) {
    const double z = net_input(model, inputs(row));
    const double e = task_->target(row) - z;
    sum.errors += cut.fires(z) != (task_->signs[row] > 0) ? 1 : 0;
    sum.squares += e * e;
    sum.criterion += perceptron::criterion(z, task_->signs[row]);
  }
  return sum;
}

double Imitation::loss(const Score& last) const {
  const auto n = static_cast<double>(order_.size());
  if (!task_->settings.is_adaline()) return last.criterion / n;
  const double squares = habits_.loss_afterwards ? last.squares : running_loss_;
  switch (habits_.loss_form) {
    case LossForm::usual:
      break;
    case LossForm::sum:
      return squares;
    case LossForm::half_sum:
      return squares / 2;
    case LossForm::mean:
      return squares / n;
    case LossForm::half_mean:
      return squares / (2 * n);
    case LossForm::root_mean:
      return std::sqrt(squares / n);
  }
  return adaline::loss(squares, order_.size(), task_->settings);
}

}  // namespace perceptron_lab
