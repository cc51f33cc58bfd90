#include "perceptron_lab/analysis/support.hpp"

#include <cmath>
#include <utility>

#include "perceptron_lab/numeric/lanes.hpp"

namespace perceptron_lab {

Support::Support(const Problem& problem, Goal goal, std::uint32_t first_row)
    : problem_(&problem),
      goal_(std::move(goal)),
      points_(problem.x().width(), problem.x().width() + 2),
      basis_(problem.x().width()) {
  push(first_row);
  solve();
}

double Support::sign(std::size_t member) const {
  return member == 0 && goal_.bias == Bias::none ? 0 : goal_.sign_of(problem_->labels()[rows_[member]]);
}

void Support::push(std::uint32_t row) {
  const std::size_t member = rows_.size();
  rows_.push_back(row);
  multipliers_.resize(member + 1);
  if (sign(member) == 0) return;
  const Row x = problem_->x().row(row);
  for (std::size_t j = 0; j < points_.rows(); ++j) points_.column(member)[j] = x[j] * goal_.scale[j];
}

void Support::drop(std::size_t member) {
  if (member == 0) basis_.subtract_first();
  if (basis_.size() > 0) basis_.remove(member == 0 ? 0 : member - 1);
  std::copy(points_.column(member + 1).data(), points_.column(rows_.size()).data(), points_.column(member).data());
  rows_.erase(rows_.begin() + static_cast<std::ptrdiff_t>(member));
  multipliers_.erase(multipliers_.begin() + static_cast<std::ptrdiff_t>(member));
}

Support::Vector Support::from_anchor(std::size_t member) const {
  Vector offset(points_.rows());
  const double* anchor = points_.column(0).data();
  const double* point = points_.column(member).data();
  for (std::size_t j = 0, width = offset.size(); j < width; ++j) offset[j] = point[j] - anchor[j];
  return offset;
}

// Turns coefficients of the basis into one α for each member, such that Σα·t = total.
Support::Vector Support::as_multipliers(const Vector& coefficients, double total) const {
  Vector multipliers(rows_.size());
  for (std::size_t k = 1; k <= basis_.size(); ++k) {
    multipliers[k] = sign(k) * coefficients[k - 1];
    total -= coefficients[k - 1];
  }
  multipliers[0] = sign(0) * total;
  return multipliers;
}

// The newest member lies in the span of the others. This is the change of the multipliers that therefore leaves w as it
// is.
Support::Vector Support::dependence() const {
  const std::size_t newest = rows_.size() - 1;
  Vector coefficients(points_.rows());
  for (int pass = 0; pass < 2; ++pass) {  // The second pass corrects the rounding of the first.
    Vector left = from_anchor(newest);
    for (double& part : left) part *= -sign(newest);
    for (std::size_t k = 1; pass > 0 && k < newest; ++k)
      add_multiple(left.data(), from_anchor(k).data(), -coefficients[k - 1], left.size());
    add_multiple(coefficients.data(), basis_.back_substitute(basis_.coordinates_of(left)).data(), 1, basis_.size());
  }
  Vector direction = as_multipliers(coefficients, -sign(newest));
  direction[newest] = 1;
  return direction;
}

// Goes along `direction` until a multiplier falls to 0, and drops that member. Returns false if none does within
// `limit`.
bool Support::move_multipliers(const Vector& direction, double limit) {
  std::size_t leaving = rows_.size();
  for (std::size_t k = 0; k < rows_.size(); ++k) {
    if (direction[k] < 0 && multipliers_[k] / -direction[k] < limit) {
      limit = multipliers_[k] / -direction[k];
      leaving = k;
    }
  }
  if (leaving == rows_.size() || rows_.size() == 1) return false;
  add_multiple(multipliers_.data(), direction.data(), limit, multipliers_.size());
  drop(leaving);
  return true;
}

// Makes the least change to the weights that gives every member t·z = height. Returns the change in Σα·t·(x − anchor),
// as coordinates.
Support::Vector Support::fit() {
  const std::size_t width = weights_.size();
  const std::size_t size = basis_.size();
  Vector missing(width);
  for (std::size_t k = 1; k <= size; ++k)
    missing[k - 1] = goal_.height * (sign(k) - sign(0)) - dot(weights_.data(), from_anchor(k).data(), width);
  Vector change = basis_.forward_substitute(std::move(missing));
  basis_.add_to(weights_, change);
  if (goal_.bias != Bias::counted) return change;

  // Weights along the part of the anchor that is orthogonal to the span can replace some of the bias, and be shorter.
  const double* point = points_.column(0).data();
  Vector anchor = basis_.coordinates_of({point, point + width});
  const double step = (goal_.height * sign(0) - dot(weights_.data(), point, width) - bias_) /
                      (1 + dot(anchor.data() + size, anchor.data() + size, width - size));
  bias_ += step;
  add_multiple(change.data(), anchor.data(), -step, size);
  for (std::size_t k = 0; k < width; ++k) anchor[k] *= k < size ? 0 : step;
  basis_.add_to(weights_, anchor);
  return change;
}

// Fits the members, after dropping those whose multiplier would be negative.
void Support::solve() {
  while (true) {
    weights_ = Vector(points_.rows());
    bias_ = 0;
    const Vector coefficients = basis_.back_substitute(fit());
    Vector wanted = as_multipliers(coefficients, bias_);
    Vector direction = wanted;
    add_multiple(direction.data(), multipliers_.data(), -1, multipliers_.size());
    if (move_multipliers(direction, 1)) continue;
    multipliers_ = std::move(wanted);
    break;
  }
  for (int pass = goal_.bias == Bias::counted ? 2 : 1; pass > 0; --pass) fit();  // Corrects the rounding.
}

bool Support::enter(std::uint32_t row) {
  push(row);
  while (rows_.size() > 1 && !basis_.append(from_anchor(rows_.size() - 1), goal_.tolerance)) {
    Vector direction = dependence();
    if (move_multipliers(direction, HUGE_VAL)) continue;
    multipliers_ = std::move(direction);
    return contradictory_ = true;
  }
  solve();
  return rows_.back() == row;
}

}  // namespace perceptron_lab
