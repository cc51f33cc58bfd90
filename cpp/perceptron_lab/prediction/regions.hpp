#pragma once

#include <cstdint>
#include <vector>

#include "perceptron_lab/prediction/classifier.hpp"
#include "perceptron_lab/prediction/plane.hpp"

namespace perceptron_lab {

// Where each class is predicted: outlines to fill by the even-odd rule. Straight boundaries are exact, and cost the
// same for any range of the axes. Curved ones are traced on a fine grid.
using Region = std::vector<Polygon>;
std::vector<Region> decision_regions(const Classifier& classifier, const Plane& plane);

// The boundary of a two-class classifier, in the data's own units.
struct Equation {
  enum class Form : std::uint8_t { none, sloped, vertical, curved };

  Form form = Form::none;
  double slope = 0;      // Sloped: y = slope·x + intercept, in the plane.
  double intercept = 0;  // Vertical: x = intercept.
  Model terms;           // In any form, the boundary is where this net input, of all features and products, is 0.
};

Equation boundary_equation(const Classifier& classifier, const Plane& plane);

}  // namespace perceptron_lab
