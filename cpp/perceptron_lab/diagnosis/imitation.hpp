#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "perceptron_lab/diagnosis/scikit_learn.hpp"
#include "perceptron_lab/numeric/random.hpp"
#include "perceptron_lab/training/run.hpp"

namespace perceptron_lab {

// What the record of an imitation has one entry for.
enum class Interval : std::uint8_t { epoch, sample, update };
// What is reported of Adaline's squared errors.
enum class LossForm : std::uint8_t { usual, sum, half_sum, mean, half_mean, root_mean };

// How someone else's program may depart from the rules, in ways that no setting expresses.
struct Habits {
  bool strict = false;           // A tie goes to the low class.
  bool bias_first = false;       // The net input is added up from the bias on, which rounds differently.
  bool sample_sd = false;        // Standardizing divides the variance by n − 1.
  bool scikit_learn = false;     // Its way to shuffle, and to stop early.
  bool loss_afterwards = false;  // Adaline's loss is taken anew at the end of the epoch.
  LossForm loss_form = LossForm::usual;
  double step = 1;       // multiplies every step
  double bias_step = 1;  // multiplies the bias's step as well
};

// Trains as a student's program would: in a plain loop, with some habits. With none it repeats the task's Run, except
// that it carries on past an overflow, as programs do.
class Imitation {
 public:
  Imitation(Task::Shared task, const Habits& habits, Interval interval);

  // Works for about one slice. Returns whether the record has so many entries after the start, or training has ended.
  bool advance(std::size_t entries);

  // Entry 0 is the start. Counts and losses are kept only by epoch.
  const History& history() const { return history_; }
  // The first epoch, from 1, in which rounding decided a perceptron's step. 0 if there was none.
  std::size_t first_close_call() const { return first_close_call_; }

 private:
  struct Score {
    std::uint32_t errors = 0;
    double squares = 0;
    double criterion = 0;
  };

  void admit_rows();
  void begin_epoch();
  void take_sample();
  void end_epoch();
  void learn_from_random_mistake();
  void learn_perceptron(std::size_t row);
  void learn_adaline(std::size_t row);
  void count_update();
  void record();
  Row inputs(std::size_t row);
  double net_input(const Model& model, Row x) const;
  double perceptron_error(double z, std::size_t row) const;
  Score score(const Model& model);
  double loss(const Score& last) const;
  const Model& answer() const { return task_->settings.rule == Rule::pocket ? pocket_ : model_; }

  Task::Shared task_;
  Habits habits_;
  Interval interval_;
  Random random_;
  Model model_;
  Model pocket_;
  std::uint32_t pocket_errors_ = 0;
  std::vector<double> inputs_;
  Model batch_sums_;  // Σe·x and Σe
  std::size_t batch_ = 0;

  std::vector<std::uint32_t> order_;
  std::size_t epoch_ = 0;
  std::size_t sample_ = 0;
  std::uint32_t updates_ = 0;
  double running_loss_ = 0;  // Σe² or the sum of the criterion, over the epoch's samples as they were met

  std::uint32_t shuffle_seed_ = 0;
  scikit_learn::EarlyStop early_stop_;

  History history_;
  std::size_t first_close_call_ = 0;
};

}  // namespace perceptron_lab
