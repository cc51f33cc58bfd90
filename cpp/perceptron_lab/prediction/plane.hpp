#pragma once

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

}  // namespace perceptron_lab
