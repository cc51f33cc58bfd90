#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "perceptron_lab/numeric/random.hpp"
#include "perceptron_lab/training/batch_shortcut.hpp"
#include "perceptron_lab/training/epoch_formula.hpp"
#include "perceptron_lab/training/stochastic_shortcut.hpp"
#include "perceptron_lab/training/task.hpp"

namespace perceptron_lab {

// A moment in a run: so many whole epochs, and then so many samples of the next.
struct Position {
  std::size_t epoch = 0;
  std::size_t sample = 0;

  auto operator<=>(const Position&) const = default;
};

// The weights before any training. A random start is the first thing that a run draws.
Model starting_model(const Settings& settings, std::size_t width, Random& random);

// Shows the samples to a rule, in the order asked for. It can stop after any sample and carry on, with the same
// result as if it had not stopped, and a copy of it is a checkpoint.
class Trainer {
 public:
  explicit Trainer(Task::Shared task);

  // Goes on for so many samples or so many updates, or to the end of the epoch, whichever comes first.
  // Returns the number of samples.
  std::size_t advance(std::size_t samples, std::size_t updates = SIZE_MAX);

  Position position() const { return position_; }
  const Model& model() const { return model_; }
  const Model& answer() const { return task_->settings.rule == Rule::pocket ? pocket_ : model_; }

  // These describe the epoch in progress or, between two epochs, the one that has just ended.
  std::size_t updates() const { return updates_; }
  double squared_errors() const { return squared_errors_; }
  std::optional<std::size_t> last_row() const { return last_row_; }  // None if no mistake was left to draw.

  // Whether the perceptron has passed over all the data without an update, so that nothing can change any more.
  bool is_settled() const { return settled_; }

 private:
  void begin_epoch();
  void end_epoch();
  void run_perceptron(std::size_t stop, std::size_t last_update);
  void run_adaline(std::size_t stop, std::size_t last_update);
  std::optional<std::size_t> next_for_perceptron();
  void hurry(std::size_t stop, std::size_t last_update);
  void learn_batch(const adaline::ErrorSums& sums, std::size_t size);
  void offer_to_pocket();
  std::size_t row_at(std::size_t sample) const { return order_.empty() ? sample : order_[sample]; }

  Task::Shared task_;
  Random random_;
  Model model_;
  Position position_;
  std::size_t rows_ = 0;              // in this epoch
  std::vector<std::uint32_t> order_;  // Empty for the given order.
  std::size_t updates_ = 0;
  double squared_errors_ = 0;
  std::optional<std::size_t> last_row_;
  bool settled_ = false;
  Model pocket_;
  std::size_t pocket_errors_ = 0;
  BatchShortcut batch_;
  StochasticShortcut stochastic_;
  EpochFormula formula_;
};

}  // namespace perceptron_lab
