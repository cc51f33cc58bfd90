#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "perceptron_lab/analysis/basis.hpp"
#include "perceptron_lab/data/problem.hpp"

namespace perceptron_lab {

// What counts towards the length of the weights, which is to be made as short as it can be.
enum class Bias : std::uint8_t {
  free,     // ‖w‖ alone, which gives the widest gap between the classes
  counted,  // ‖(w, b)‖, which gives the margin γ of the mistake bound
  none,     // ‖w‖, with b held at 0
};

// The shortest weights that give t·z ≥ height on every row are determined by a few rows, the support vectors, for which
// t·z = height. This keeps those rows while others are offered one by one, by the active-set method of Lawson and
// Hanson's NNLS. Each row that enters lengthens the weights, so no set comes twice, and the method ends.
//
// Rows are measured from the first of them, the anchor. That centres them, and for close numbers it rounds nothing.
class Support {
 public:
  using Vector = Basis::Vector;

  struct Goal {
    Bias bias;
    double height;
    Vector scale;      // for each column
    double tolerance;  // of Basis::append
    std::uint8_t high_class = 1;

    // t: +1 for the high class and −1 for the others.
    double sign_of(std::uint8_t label) const { return label == high_class ? 1 : -1; }
  };

  Support(const Problem& problem, Goal goal, std::uint32_t first_row);

  // Takes in a row that has t·z < height. Returns false if it was only rounding that made it seem so.
  bool enter(std::uint32_t row);

  const Goal& goal() const { return goal_; }
  // Whether the rows contradict each other: no weights put them all on their own sides.
  bool is_contradictory() const { return contradictory_; }
  // Without a bias the anchor is the origin, whose sign is 0 and whose row means nothing.
  const std::vector<std::uint32_t>& rows() const { return rows_; }
  double sign(std::size_t member) const;
  double cell(std::size_t member, std::size_t column) const { return points_.column(member)[column]; }
  // The Lagrange multipliers α ≥ 0 in w = Σα·t·x. In a contradiction, that sum is 0.
  const Vector& multipliers() const { return multipliers_; }

  // z = height·sign(0) + w·(x − anchor), on scaled columns.
  const Vector& weights() const { return weights_; }
  double bias() const { return bias_; }  // Only if it is counted.

 private:
  void push(std::uint32_t row);
  void drop(std::size_t member);
  Vector from_anchor(std::size_t member) const;
  Vector as_multipliers(const Vector& coefficients, double total) const;
  Vector dependence() const;
  bool move_multipliers(const Vector& direction, double limit);
  Vector fit();
  void solve();

  const Problem* problem_;
  Goal goal_;
  std::vector<std::uint32_t> rows_;
  Table points_;  // Column k holds member k, scaled.
  Basis basis_;   // of the members after the anchor, measured from it
  Vector multipliers_;
  Vector weights_;
  double bias_ = 0;
  bool contradictory_ = false;
};

}  // namespace perceptron_lab
