#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "perceptron_lab/data/table.hpp"

namespace perceptron_lab {

// Of a symmetric matrix with no negative eigenvalue.
double largest_eigenvalue(Table matrix);

// Solves A·x = b for a symmetric A with no negative eigenvalue. An unknown is left at 0 if the others explain all
// but `least_share` of its diagonal entry.
class Cholesky {
 public:
  Cholesky(const Table& matrix, double least_share);

  std::size_t rank() const { return pivots_.size(); }
  bool solves_for(std::size_t unknown) const { return std::ranges::find(pivots_, unknown) != pivots_.end(); }
  std::vector<double> solve(std::vector<double> b) const;

 private:
  Table factor_;                     // Column i holds the row of L that belongs to unknown i.
  std::vector<std::size_t> pivots_;  // The independent unknowns, in the order of elimination.
};

}  // namespace perceptron_lab
