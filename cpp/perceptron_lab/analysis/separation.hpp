#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "perceptron_lab/analysis/support.hpp"
#include "perceptron_lab/rules/model.hpp"

namespace perceptron_lab {

enum class Separable : std::uint8_t { undecided, yes, no };

// Whether a line can part one class from the rest of the training rows, and how much room it has.
struct Separation {
  Separable separable = Separable::undecided;
  double radius = 0;  // R, the largest ‖x̃‖
  // These are 0 unless the classes are separable.
  double gap = 0;            // the width of the widest strip between the classes that holds no row
  double margin = 0;         // γ
  double mistake_bound = 0;  // (R/γ)²
  Model street;              // Its net input is −1 along one edge of that strip and +1 along the other.
  // As they were given: the support vectors, which lie on those edges, or else those that prove that there is none.
  std::vector<std::uint32_t> rows;
};

// Finds the separation a slice at a time. It looks three times for the shortest weights that have t·z ≥ 1 on every
// row: on scaled columns to learn whether there are any, then for the street, and then for the margin.
class SeparationSearch {
 public:
  SeparationSearch(Problem::Shared problem, bool use_bias, std::uint8_t high_class = 1);

  // Works for about a millisecond. Returns whether the search has ended.
  bool advance();
  const Separation& result() const { return result_; }

 private:
  enum class Stage : std::uint8_t { survey, decide, street, margin, ended };

  void survey_column();
  void begin(Stage stage);
  void inspect_block();
  void decide();
  void conclude();

  Problem::Shared problem_;
  bool use_bias_;
  std::uint8_t high_class_;
  Separation result_;
  Stage stage_ = Stage::survey;
  std::vector<double> squares_;  // ‖x̃‖² of each row
  std::vector<double> scale_;
  double widest_spread_ = 0;

  std::unique_ptr<Support> support_;
  std::size_t next_row_ = 0;
  std::size_t passes_ = 0;
  // Of the rows inspected since the weights last changed:
  std::size_t satisfied_rows_ = 0;
  double worst_ = 0;
  double clearance_ = 0;
};

}  // namespace perceptron_lab
