#pragma once

#include <cstddef>
#include <cstdint>

#include "perceptron_lab/training/run.hpp"

// Where a perceptron's run differs from the same run worked on paper, in exact decimals.
namespace perceptron_lab {

enum class Tie : std::uint8_t {
  none,     // Rounding plays no part in whether z is below, at or above 0.
  kept,     // z is 0 on paper alone, and the rule decides as it does there.
  broken,   // z is 0 on paper alone, and the rule decides otherwise.
  unknown,  // z is within its rounding error of 0, and the numbers have too many decimals to tell more.
};

// On paper, every weight is a multiple of some power of ten, and so is z. If the computed z and its error bound
// together are smaller than that power, z can only be 0. So no exact arithmetic is needed.
class Paper {
 public:
  explicit Paper(const Record& record);

  // For a sample of sign t, and the weights that the run has after at most so many updates.
  Tie tie(const Model& model, Row x, double t, double updates);

 private:
  // The power of ten of which each weight is a multiple. It takes a pass over the data, so it waits for a close call.
  const Model& places();

  Task::Shared task_;
  Model start_;
  Model places_;
  double largest_input_;  // the bias's 1 included
};

// Always none for a rule such as Adaline, whose updates take no decision.
Tie tie_at(const Record& record, const Step& step);

// Replays a run a slice at a time, up to a position or to the first decision that may not be the one on paper.
class PaperCheck {
 public:
  PaperCheck(const Record& record, Position until);

  // Works for about a millisecond. Returns whether the check has ended.
  bool advance();
  bool agrees() const { return agrees_; }

 private:
  void check(const Model& model, std::size_t row);

  Task::Shared task_;
  Paper paper_;
  Trainer trainer_;
  Position until_;
  double updates_ = 0;
  bool agrees_ = true;
};

}  // namespace perceptron_lab
