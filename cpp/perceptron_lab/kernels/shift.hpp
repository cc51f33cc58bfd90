#pragma once

#include <vector>

#include "perceptron_lab/data/moments.hpp"
#include "perceptron_lab/kernels/error_sums.hpp"

namespace perceptron_lab::kernels {

// What going from one model to another does to the net inputs of all rows. The data's moments suffice to tell.
struct Shift {
  Model step;            // the change in the weights
  ErrorSums sums;        // ΣΔz·x, ΣΔz and ΣΔz²
  double term_size = 0;  // of the terms that were added up for ΣΔz², which bounds its rounding error

  // It allocates only on its first call.
  const Shift& measure(const Model& from, const Model& to, const Moments& moments);
  // Σe² after the step, given the sums before it. Each error falls by Δz.
  double squares_after(const ErrorSums& before) const;

 private:
  std::vector<double> scaled_step_;
};

}  // namespace perceptron_lab::kernels
