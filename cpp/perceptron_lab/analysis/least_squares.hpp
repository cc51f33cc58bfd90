#pragma once

#include <cstddef>
#include <vector>

#include "perceptron_lab/analysis/symmetric.hpp"
#include "perceptron_lab/data/moments.hpp"
#include "perceptron_lab/rules/task.hpp"

namespace perceptron_lab {

// Least squares on a task's training rows, in centred and scaled columns.
//
// The normal equations square the data's condition number, so they cannot tell a column that nearly follows from the
// others from one that does so exactly. They serve for the clearly independent columns alone. What those leave of each
// other column is measured on the rows themselves, and made orthogonal by Gram-Schmidt.
class LeastSquares {
 public:
  struct Fit {
    Model model;
    std::vector<double> errors;  // target − z, for each row

    double squares() const;
    // Moves along a direction, which is a fit to targets of 0, to where the errors are least.
    void minimize_along(const Fit& direction);
  };

  explicit LeastSquares(const Task& task);

  const Moments& moments() const { return moments_; }
  const Cholesky& normal_equations() const { return normal_equations_; }
  // The best fit that changes only the bias and the weights of the clearly independent columns.
  Fit fit(Model start, const std::vector<double>& targets) const;
  // The other directions in which the net inputs change by more than the data's rounding. Their errors are orthogonal.
  const std::vector<Fit>& shallow_directions() const { return shallow_; }
  // Whether some column is constant, or follows from the others to within the rounding of their values.
  bool is_singular() const { return normal_equations_.rank() + shallow_.size() < moments_.mean.size(); }
  // The same model for the columns as they are trained on.
  Model unscaled(Model model) const;

 private:
  void find_shallow_directions();
  double size_over_rounding(const Fit& direction) const;

  const Task* task_;
  Moments moments_;
  Cholesky normal_equations_;
  std::vector<Fit> shallow_;
};

}  // namespace perceptron_lab
