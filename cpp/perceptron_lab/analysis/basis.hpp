#pragma once

#include <cstddef>
#include <vector>

#include "perceptron_lab/data/table.hpp"

namespace perceptron_lab {

// A changing list of independent vectors, kept as the columns of Q·R with Q orthogonal and R triangular. Only plane
// rotations touch Q, and they keep a tiny feature accurate beside a huge one.
class Basis {
 public:
  using Vector = std::vector<double>;

  explicit Basis(std::size_t dimensions);

  std::size_t size() const { return size_; }

  // Refuses a vector if no more than `tolerance` of its length lies outside the span of the others.
  bool append(const Vector& vector, double tolerance);
  void remove(std::size_t index);
  // Subtracts the first vector from each of the others.
  void subtract_first();

  // Qᵀ·vector. The first size() coordinates lie in the span, and the others across it.
  Vector coordinates_of(const Vector& vector) const;
  // vector += Q·coordinates
  void add_to(Vector& vector, const Vector& coordinates) const;
  // Solves R·c = coordinates, for the coefficients c of the vectors.
  Vector back_substitute(Vector coordinates) const;
  // Solves Rᵀ·y = products: the coordinates of the shortest vector that has these dot products with the vectors.
  Vector forward_substitute(Vector products) const;

 private:
  // A Givens rotation of axes `axis` and `axis + 1`, which leaves a column of R with 0 along the second.
  void clear_below(std::size_t axis, std::size_t column, std::size_t last_column);

  Table q_;
  Table r_;
  std::size_t size_ = 0;
};

// to += factor·from
void add_multiple(double* to, const double* from, double factor, std::size_t count);

// Safe from overflow and underflow.
double length(const std::vector<double>& vector);

}  // namespace perceptron_lab
