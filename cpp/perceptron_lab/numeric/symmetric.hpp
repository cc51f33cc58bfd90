#pragma once

#include <cstddef>
#include <vector>

#include "perceptron_lab/data/table.hpp"

namespace perceptron_lab {

// Of a symmetric matrix with no negative eigenvalue.
double largest_eigenvalue(Table matrix);

// Solves A·x = b for a symmetric A with no negative eigenvalue. Where A is singular, the unknowns that depend on
// the others are left at 0.
class Cholesky {
 public:
  explicit Cholesky(const Table& matrix);

  bool is_singular() const { return pivots_.size() < factor_.rows(); }
  std::vector<double> solve(std::vector<double> b) const;

 private:
  Table factor_;                     // Column i holds the row of L that belongs to unknown i.
  std::vector<std::size_t> pivots_;  // The independent unknowns, in the order of elimination.
};

}  // namespace perceptron_lab
