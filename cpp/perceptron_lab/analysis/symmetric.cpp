#include "perceptron_lab/analysis/symmetric.hpp"

#include <algorithm>
#include <cmath>

#include "perceptron_lab/numeric/lanes.hpp"
#include "perceptron_lab/numeric/scaling.hpp"

namespace perceptron_lab {
namespace {

// Householder reflections leave the eigenvalues alone, and clear all but the diagonal and its neighbours.
// Returns the squares of those neighbours.
std::vector<double> tridiagonalize(Table& a) {
  const std::size_t size = a.rows();
  std::vector<double> neighbour_squares(size);
  std::vector<double> image(size);
  for (std::size_t k = size; k-- > 1;) {
    double* reflector = a.column(k).data();
    const double square = neighbour_squares[k] = dot(reflector, reflector, k);
    if (square < 1e-200) continue;
    reflector[k - 1] += std::copysign(std::sqrt(square), reflector[k - 1]);
    const double half_length = dot(reflector, reflector, k) / 2;
    for (std::size_t i = 0; i < k; ++i) image[i] = dot(a.column(i).data(), reflector, k) / half_length;
    const double overlap = dot(image.data(), reflector, k) / (2 * half_length);
    for (std::size_t i = 0; i < k; ++i) image[i] -= overlap * reflector[i];
    for (std::size_t i = 0; i < k; ++i)
      for (std::size_t j = 0; j < k; ++j) a.column(i)[j] -= reflector[i] * image[j] + image[i] * reflector[j];
  }
  return neighbour_squares;
}

}  // namespace

double largest_eigenvalue(Table matrix) {
  const std::size_t size = matrix.rows();
  double trace = 0;
  for (std::size_t i = 0; i < size; ++i) trace += matrix.column(i)[i];
  if (trace == 0 || !std::isfinite(trace)) return trace;
  const double scale = unit_scale(trace);
  for (std::size_t i = 0; i < size; ++i)
    for (double& entry : matrix.column(i)) entry *= scale;
  const std::vector<double> neighbour_squares = tridiagonalize(matrix);

  // λ is above every eigenvalue exactly when elimination on λI − A meets positive pivots only.
  const auto is_above_all = [&](double lambda) {
    double pivot = 1;
    for (std::size_t i = 0; i < size && pivot > 0; ++i)
      pivot = lambda - matrix.column(i)[i] - neighbour_squares[i] / pivot;
    return pivot > 0;
  };
  double low = 0;
  double high = 2 * trace * scale;
  for (int halving = 0; halving < 64; ++halving) {
    const double middle = (low + high) / 2;
    (is_above_all(middle) ? high : low) = middle;
  }
  return low / scale;
}

Cholesky::Cholesky(const Table& matrix, double least_share) : factor_(matrix.rows(), matrix.rows()) {
  const std::size_t size = matrix.rows();
  // The share of each diagonal entry that the pivots so far do not explain. Shares do not depend on units.
  std::vector<double> unexplained(size);
  for (std::size_t i = 0; i < size; ++i) unexplained[i] = matrix.column(i)[i] > 0 ? 1 : 0;

  for (std::size_t k = 0; k < size; ++k) {
    const std::size_t pivot = std::ranges::max_element(unexplained) - unexplained.begin();
    if (unexplained[pivot] < least_share) break;
    const double root = factor_.column(pivot)[k] = std::sqrt(unexplained[pivot] * matrix.column(pivot)[pivot]);
    unexplained[pivot] = 0;
    pivots_.push_back(pivot);
    for (std::size_t i = 0; i < size; ++i) {
      if (unexplained[i] <= 0) continue;
      const double known = dot(factor_.column(i).data(), factor_.column(pivot).data(), k);
      const double entry = factor_.column(i)[k] = (matrix.column(pivot)[i] - known) / root;
      unexplained[i] -= entry * entry / matrix.column(i)[i];
    }
  }
}

std::vector<double> Cholesky::solve(std::vector<double> b) const {
  std::vector<double> y(pivots_.size());
  for (std::size_t k = 0; k < y.size(); ++k) {
    const auto row = factor_.column(pivots_[k]);
    y[k] = (b[pivots_[k]] - dot(row.data(), y.data(), k)) / row[k];
  }
  std::vector<double> x(b.size());
  for (std::size_t k = y.size(); k-- > 0;) {
    const auto row = factor_.column(pivots_[k]);
    const double unknown = x[pivots_[k]] = y[k] / row[k];
    for (std::size_t j = 0; j < k; ++j) y[j] -= row[j] * unknown;
  }
  return x;
}

}  // namespace perceptron_lab
