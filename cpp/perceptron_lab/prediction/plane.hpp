#pragma once

#include <cmath>
#include <cstddef>
#include <vector>

namespace perceptron_lab {

// The rectangle that a figure shows, in the data's own units.
struct Plane {
  std::size_t x_feature = 0;
  std::size_t y_feature = 1;
  std::vector<double> through;  // A point with every feature. It fixes those that are not plotted.
  double left = 0;
  double right = 1;
  double bottom = 0;
  double top = 1;
};

// Corners as x, y, x, y, …
using Polygon = std::vector<double>;

// Takes a polygon from the unit square to the plane's rectangle.
inline void stretch_over(const Plane& plane, Polygon& polygon) {
  for (std::size_t k = 0; k < polygon.size(); k += 2) {
    polygon[k] = std::lerp(plane.left, plane.right, polygon[k]);
    polygon[k + 1] = std::lerp(plane.bottom, plane.top, polygon[k + 1]);
  }
}

// The part of a convex polygon where `lead`, a linear function, is positive (Sutherland and Hodgman).
template <class Lead>
Polygon clip(const Polygon& polygon, Lead lead, bool wins_ties) {
  const auto keeps = [&](double value) { return wins_ties ? value >= 0 : value > 0; };
  Polygon kept;
  for (std::size_t from = 0; from < polygon.size(); from += 2) {
    const std::size_t to = (from + 2) % polygon.size();
    const double here = lead(polygon[from], polygon[from + 1]);
    const double there = lead(polygon[to], polygon[to + 1]);
    const auto add = [&](double share) {
      for (const std::size_t axis : {0U, 1U})
        kept.push_back(std::lerp(polygon[from + axis], polygon[to + axis], share));
    };
    if (keeps(here)) add(0);
    if (keeps(here) != keeps(there)) add(here / (here - there));
  }
  return kept;
}

}  // namespace perceptron_lab
