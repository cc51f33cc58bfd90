#include "perceptron_lab/training/trainer.hpp"

#include <algorithm>
#include <utility>

#include "perceptron_lab/rules/adaline.hpp"
#include "perceptron_lab/rules/perceptron.hpp"
#include "perceptron_lab/training/scan.hpp"

namespace perceptron_lab {
namespace {

Model starting_model(const Settings& settings, std::size_t width, Random& random) {
  Model model{std::vector<double>(width)};
  const auto draw = [&] { return settings.init == Init::integers ? random.below(21) - 10.0 : 0.01 * random.normal(); };
  if (settings.init == Init::given) {
    model = settings.start;
  } else if (settings.init != Init::zeros) {
    if (settings.init != Init::normal) model.bias = draw();
    std::ranges::generate(model.weights, draw);
  }
  if (!settings.use_bias) model.bias = 0;
  return model;
}

}  // namespace

Trainer::Trainer(Task::Shared task)
    : task_(std::move(task)),
      random_(task_->settings.seed),
      model_(starting_model(task_->settings, task_->x().width(), random_)),
      pocket_(model_) {}

std::size_t Trainer::advance(std::size_t samples, std::size_t updates) {
  if (samples == 0 || updates == 0) return 0;
  if (position_.sample == 0) begin_epoch();
  const std::size_t first = position_.sample;
  const std::size_t stop = first + std::min(samples, rows_ - first);
  const std::size_t last_update = updates_ + std::min(updates, rows_);

  if (task_->settings.is_adaline()) {
    run_adaline(stop, last_update);
  } else {
    run_perceptron(stop, last_update);
  }

  const std::size_t reached = position_.sample;
  if (task_->settings.is_adaline() || task_->settings.order != Order::random_mistake) last_row_ = row_at(reached - 1);
  if (reached == rows_) end_epoch();
  return reached - first;
}

void Trainer::begin_epoch() {
  const Settings& settings = task_->settings;
  const std::size_t rows_before = std::exchange(rows_, task_->problem->rows_in_epoch(position_.epoch));
  updates_ = 0;
  squared_errors_ = 0;
  if (settings.order == Order::shuffle && settings.rule != Rule::adaline_gd) {
    for (auto row = static_cast<std::uint32_t>(rows_before); row < rows_; ++row) order_.push_back(row);
    random_.shuffle(order_);
  }
  if (settings.rule == Rule::pocket && rows_ != rows_before) pocket_errors_ = count_errors(*task_, pocket_, rows_);
}

void Trainer::end_epoch() {
  settled_ = updates_ == 0 && rows_ == task_->problem->training_rows();
  position_ = {position_.epoch + 1, 0};
}

void Trainer::run_perceptron(std::size_t stop, std::size_t last_update) {
  const Task& task = *task_;
  while (position_.sample < stop && updates_ < last_update) {
    const std::optional<std::size_t> row = last_row_ = settled_ ? std::nullopt : next_for_perceptron(stop);
    position_.sample = row ? position_.sample + 1 : stop;
    if (!row || !perceptron::learn(model_, task.x().row(*row), task.signs[*row], task.settings)) continue;
    ++updates_;
    if (task.settings.rule == Rule::pocket) offer_to_pocket();
  }
}

// The next row to show to the rule. Samples that it is sure to leave alone may be skipped.
std::optional<std::size_t> Trainer::next_for_perceptron(std::size_t stop) {
  switch (task_->settings.order) {
    case Order::given:
      position_.sample = next_suspect(*task_, model_, position_.sample, stop);
      return position_.sample < stop ? std::optional(position_.sample) : std::nullopt;
    case Order::shuffle:
      return order_[position_.sample];
    case Order::random_mistake:
      return draw_mistake();
  }
  return std::nullopt;
}

std::optional<std::size_t> Trainer::draw_mistake() {
  std::vector<double> z(rows_);
  net_inputs(task_->x(), model_, 0, z);
  std::vector<std::uint32_t> wrong;
  for (std::uint32_t row = 0; row < rows_; ++row)
    if (perceptron::error(z[row], task_->signs[row], task_->settings) != 0) wrong.push_back(row);
  if (wrong.empty()) return std::nullopt;
  return wrong[random_.below(static_cast<std::uint32_t>(wrong.size()))];
}

// Gallant's pocket keeps the weights with the fewest errors so far. The earliest wins a tie.
void Trainer::offer_to_pocket() {
  const std::size_t errors = count_errors(*task_, model_, rows_, pocket_errors_);
  if (errors >= pocket_errors_) return;
  pocket_ = model_;
  pocket_errors_ = errors;
}

// The weights hold still within a batch, so a batch is worked through only when its last sample is reached.
void Trainer::run_adaline(std::size_t stop, std::size_t last_update) {
  const Settings& settings = task_->settings;
  const std::size_t size = settings.rule == Rule::adaline_gd ? rows_ : std::min(settings.batch_size, rows_);
  while (position_.sample < stop && updates_ < last_update) {
    const std::size_t first = updates_ * size;
    const std::size_t end = std::min(first + size, rows_);
    position_.sample = std::min(end, stop);
    if (end > stop) return;
    learn_batch(first, end);
    ++updates_;
  }
}

void Trainer::learn_batch(std::size_t first, std::size_t stop) {
  const Task& task = *task_;
  if (stop - first == 1) {
    const double e = adaline::learn(model_, task.x().row(row_at(first)), task.target(row_at(first)), task.settings);
    squared_errors_ += e * e;
    return;
  }
  adaline::ErrorSums sums;
  if (stop - first == rows_) {
    sums = shortcut_.sum_errors(task, model_, rows_);
  } else {
    sums.times_x.resize(model_.weights.size());
    for (std::size_t sample = first; sample < stop; ++sample) {
      const Row x = task.x().row(row_at(sample));
      sums.add(adaline::error(model_, x, task.target(row_at(sample))), x);
    }
  }
  adaline::learn(model_, sums, stop - first, task.settings);
  squared_errors_ += sums.squares;
}

}  // namespace perceptron_lab
