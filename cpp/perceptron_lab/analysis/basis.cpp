#include "perceptron_lab/analysis/basis.hpp"

#include <algorithm>
#include <cmath>

#include "perceptron_lab/numeric/lanes.hpp"

namespace perceptron_lab {
namespace {

template <class Number>
[[gnu::always_inline]] inline void rotate(Number& a, Number& b, double cosine, double sine) {
  const Number turned = cosine * a + sine * b;
  b = cosine * b - sine * a;
  a = turned;
}

double hypotenuse(double a, double b) {
  const double longer = std::max(std::abs(a), std::abs(b));
  return longer == 0 ? 0 : longer * std::sqrt((a / longer) * (a / longer) + (b / longer) * (b / longer));
}

}  // namespace

void add_multiple(double* to, const double* from, double factor, std::size_t count) {
  std::size_t i = 0;
  for (; i + 2 <= count; i += 2) store(to + i, load(to + i) + factor * load(from + i));
  if (i < count) to[i] += factor * from[i];
}

double length(const std::vector<double>& vector) {
  double so_far = 0;
  for (const double part : vector) so_far = hypotenuse(so_far, part);
  return so_far;
}

// Q's columns are padded to whole lanes.
Basis::Basis(std::size_t dimensions) : q_(dimensions + dimensions % 2, dimensions), r_(dimensions, dimensions) {
  for (std::size_t k = 0; k < dimensions; ++k) q_.column(k)[k] = 1;
}

void Basis::clear_below(std::size_t axis, std::size_t column, std::size_t last_column) {
  double* pair = &r_.column(column)[axis];
  if (pair[1] == 0) return;
  const double radius = hypotenuse(pair[0], pair[1]);
  const double cosine = pair[0] / radius;
  const double sine = pair[1] / radius;
  const std::size_t stride = r_.rows();
  for (std::size_t k = 0; k <= last_column - column; ++k) rotate(pair[k * stride], pair[k * stride + 1], cosine, sine);
  pair[1] = 0;

  const std::size_t count = q_.rows();
  double* first = q_.column(axis).data();
  for (std::size_t i = 0; i < count; i += 2) {
    Lanes a = load(first + i);
    Lanes b = load(first + count + i);
    rotate(a, b, cosine, sine);
    store(first + i, a);
    store(first + count + i, b);
  }
}

bool Basis::append(const Vector& vector, double tolerance) {
  if (size_ == r_.width()) return false;
  std::ranges::copy(coordinates_of(vector), r_.column(size_).data());
  for (std::size_t axis = r_.rows() - 1; axis-- > size_;) clear_below(axis, size_, size_);
  if (std::abs(r_.column(size_)[size_]) <= tolerance * length(vector)) return false;
  ++size_;
  return true;
}

void Basis::remove(std::size_t index) {
  --size_;
  std::copy(r_.column(index + 1).data(), r_.column(size_ + 1).data(), r_.column(index).data());
  for (std::size_t k = index; k < size_; ++k) clear_below(k, k, size_ - 1);
}

void Basis::subtract_first() {
  for (std::size_t k = 1; k < size_; ++k) r_.column(k)[0] -= r_.column(0)[0];
}

Basis::Vector Basis::coordinates_of(const Vector& vector) const {
  Vector coordinates(vector.size());
  for (std::size_t k = 0; k < vector.size(); ++k)
    coordinates[k] = dot(q_.column(k).data(), vector.data(), vector.size());
  return coordinates;
}

void Basis::add_to(Vector& vector, const Vector& coordinates) const {
  for (std::size_t k = 0; k < coordinates.size(); ++k)
    add_multiple(vector.data(), q_.column(k).data(), coordinates[k], vector.size());
}

Basis::Vector Basis::back_substitute(Vector coordinates) const {
  for (std::size_t k = size_; k-- > 0;) {
    coordinates[k] /= r_.column(k)[k];
    add_multiple(coordinates.data(), r_.column(k).data(), -coordinates[k], k);
  }
  return coordinates;
}

Basis::Vector Basis::forward_substitute(Vector products) const {
  for (std::size_t k = 0; k < size_; ++k)
    products[k] = (products[k] - dot(r_.column(k).data(), products.data(), k)) / r_.column(k)[k];
  return products;
}

}  // namespace perceptron_lab
