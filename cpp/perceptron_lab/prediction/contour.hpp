#pragma once

#include <vector>

#include "perceptron_lab/data/table.hpp"
#include "perceptron_lab/prediction/plane.hpp"

namespace perceptron_lab {

// The closed outlines of where a smooth field is above 0, to be filled by the even-odd rule. `field.column(i)[j]` is
// its value at the i-th of evenly spaced steps from the plane's left to its right, and the j-th from bottom to top.
std::vector<Polygon> outlines(const Table& field, const Plane& plane);

}  // namespace perceptron_lab
