#include "perceptron_lab/training/trainer.hpp"

#include <algorithm>
#include <utility>

#include "perceptron_lab/rules/adaline.hpp"
#include "perceptron_lab/rules/perceptron.hpp"
#include "perceptron_lab/training/perceptron_shortcut.hpp"
#include "perceptron_lab/training/scan.hpp"

namespace perceptron_lab {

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
    if (!settled_) hurry(stop, last_update);
    const std::optional<std::size_t> row = last_row_ = settled_ ? std::nullopt : next_for_perceptron();
    position_.sample = row ? position_.sample + 1 : stop;
    if (!row || !perceptron::learn(model_, task.x().row(*row), task.signs[*row], task.settings)) continue;
    ++updates_;
    if (task.settings.rule == Rule::pocket) offer_to_pocket();
  }
}

// Only for speed: the loop above gives the same run without it. It leaves that loop the last sample, the last update,
// and every update that a pocket has to see.
void Trainer::hurry(std::size_t stop, std::size_t last_update) {
  if (task_->settings.order == Order::random_mistake) return;
  const std::size_t allowed = task_->settings.rule == Rule::pocket ? 0 : last_update - updates_ - 1;
  const Progress done = perceptron_shortcut(*task_, model_, {order_, position_.sample, stop - 1}, allowed);
  position_.sample = done.sample;
  updates_ += done.updates;
}

std::optional<std::size_t> Trainer::next_for_perceptron() {
  if (task_->settings.order != Order::random_mistake) return row_at(position_.sample);
  const Mistakes wrong(*task_, model_, rows_);
  if (wrong.size() == 0) return std::nullopt;
  return wrong[random_.below(wrong.size())];
}

// Gallant's pocket keeps the weights with the fewest errors so far. The earliest wins a tie.
void Trainer::offer_to_pocket() {
  const std::size_t errors = count_errors(*task_, model_, rows_, pocket_errors_);
  if (errors >= pocket_errors_) return;
  pocket_ = model_;
  pocket_errors_ = errors;
}

void Trainer::run_adaline(std::size_t stop, std::size_t last_update) {
  const Task& task = *task_;
  const std::size_t size = task.settings.rule == Rule::adaline_gd ? rows_ : std::min(task.settings.batch_size, rows_);
  if (size == 1) {  // Each sample is an update.
    const std::size_t end = std::min(stop, last_update);
    if (!order_.empty() || !formula_.advance(task, model_, rows_, position_.sample, end, squared_errors_))
      stochastic_.descend(task, model_, {order_, position_.sample, end}, squared_errors_);
    position_.sample = updates_ = end;
    return;
  }
  if (size == rows_) {  // One batch holds every row.
    batch_.advance(task, model_, rows_, position_.sample, stop);
    position_.sample = stop;
    if (stop == rows_) learn_batch(batch_.sums(), rows_);
    return;
  }
  // The weights hold still within a mini-batch, so it is worked through only when its last sample is reached.
  adaline::ErrorSums sums{model_.weights};
  while (position_.sample < stop && updates_ < last_update) {
    const std::size_t first = updates_ * size;
    const std::size_t end = std::min(first + size, rows_);
    position_.sample = std::min(end, stop);
    if (end > stop) return;
    sum_batch_errors(task, model_, {order_, first, end}, sums);
    learn_batch(sums, end - first);
  }
}

void Trainer::learn_batch(const adaline::ErrorSums& sums, std::size_t size) {
  adaline::learn(model_, sums, size, task_->settings);
  squared_errors_ += sums.squares;
  ++updates_;
}

}  // namespace perceptron_lab
