#include "perceptron_lab/data/generators.hpp"

#include <array>
#include <cmath>

#include "perceptron_lab/numeric/random.hpp"

namespace perceptron_lab {
namespace {

struct Point {
  double x1;
  double x2;
  bool high;
};

// A direction drawn evenly from the unit circle, without sin and cos, whose last bit differs between libraries.
Point on_circle(Random& random) {
  while (true) {
    const double x = 2 * random.uniform() - 1;
    const double y = 2 * random.uniform() - 1;
    const double length = std::sqrt(x * x + y * y);
    if (length > 0 && length <= 1) return {x / length, y / length, false};
  }
}

// The index-th point before noise. The classes take turns, so that any size is balanced.
Point ideal_point(Shape shape, std::size_t index, const Point& previous, Random& random) {
  const bool high = index % 2 == 1;
  const double side = high ? 1 : -1;
  const bool a = index / 2 % 2 == 1;
  const bool b = high;
  const auto gate = [&](bool output) { return Point{a ? 1.0 : 0.0, b ? 1.0 : 0.0, output}; };
  switch (shape) {
    case Shape::clouds:
      return {side, side, high};
    case Shape::overlap:
      return {0.4 * side, 0.4 * side, high};
    case Shape::quadrants:
      if (high) return {-previous.x1, -previous.x2, true};
      return {-1.0 - random.below(100), 1.0 + random.below(100), false};
    case Shape::and_gate:
      return gate(a && b);
    case Shape::or_gate:
      return gate(a || b);
    case Shape::xor_gate:
      return gate(a != b);
    case Shape::ring: {
      const Point direction = on_circle(random);
      const double radius = high ? 1 : 0.4 * std::sqrt(random.uniform());
      return {radius * direction.x1, radius * direction.x2, high};
    }
    case Shape::moons: {
      const Point direction = on_circle(random);
      return {direction.x1 + 0.5 * side, side * (0.25 - std::abs(direction.x2)), high};
    }
  }
  return {};
}

}  // namespace

Result<Dataset> generate(Shape shape, std::size_t size, double noise, std::uint32_t seed) {
  if (const auto checked = check_shape(size, 2); !checked) return std::unexpected(checked.error());
  // Rounded to whole numbers or four decimals, so that every platform gets the same bits.
  const bool whole = shape == Shape::quadrants;
  const double sd = whole ? 100 * noise : noise;
  const double steps = whole ? 1 : 10'000;
  Random random(seed);
  const auto scatter = [&](double value) { return std::round((value + sd * random.normal()) * steps) / steps + 0.0; };

  Dataset data{Table(size, 2), std::vector<std::uint8_t>(size)};
  Point point{};
  for (std::size_t i = 0; i < size; ++i) {
    point = ideal_point(shape, i, point, random);
    data.x.set_rows(i, std::array{scatter(point.x1), scatter(point.x2)});
    data.labels[i] = point.high ? 1 : 0;
  }
  return data;
}

}  // namespace perceptron_lab
