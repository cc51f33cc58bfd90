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

}  // namespace perceptron_lab
