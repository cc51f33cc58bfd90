#include "perceptron_lab/prediction/regions.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "perceptron_lab/prediction/contour.hpp"

namespace perceptron_lab {
namespace {

// The encoded points of a size × size grid over the plane: up the left edge first, and then rightwards.
Table grid_inputs(const Classifier& classifier, const Plane& plane, std::size_t size) {
  Table points(size * size, plane.through.size());
  for (std::size_t j = 0; j < points.width(); ++j) std::ranges::fill(points.column(j), plane.through[j]);
  for (std::size_t across = 0; across < size; ++across) {
    for (std::size_t up = 0; up < size; ++up) {
      const std::size_t row = across * size + up;
      points.column(plane.y_feature)[row] = std::lerp(plane.bottom, plane.top, double(up) / double(size - 1));
      // Last, so that a feature that is on both axes runs along x, as in the equation.
      points.column(plane.x_feature)[row] = std::lerp(plane.left, plane.right, double(across) / double(size - 1));
    }
  }
  return classifier.encoder.encode(std::move(points));
}

bool wins_tie(const Classifier& classifier, std::size_t label, std::size_t rival) {
  return classifier.models.size() == 1 ? (label == 0) == classifier.cut.strict : label < rival;
}

// Clips the unit square by every rival, and then stretches it over the plane.
Region straight_region(const Classifier& classifier, const Table& corner_scores, std::size_t label,
                       const Plane& plane) {
  Polygon polygon{0, 0, 1, 0, 1, 1, 0, 1};
  for (std::size_t rival = 0; rival < corner_scores.width(); ++rival) {
    if (rival == label) continue;
    const auto at = [&](std::size_t corner) {
      return corner_scores.row(corner)[label] - corner_scores.row(corner)[rival];
    };
    const auto lead = [&](double x, double y) { return at(0) + x * (at(2) - at(0)) + y * (at(1) - at(0)); };
    polygon = clip(polygon, lead, wins_tie(classifier, label, rival));
  }
  stretch_over(plane, polygon);
  return polygon.empty() ? Region{} : Region{polygon};
}

Region curved_region(const Classifier& classifier, const Table& scores, std::size_t size, std::size_t label,
                     const Plane& plane) {
  Table lead(size, size);
  const std::span<double> cells(lead.column(0).data(), size * size);
  std::ranges::fill(cells, HUGE_VAL);
  for (std::size_t rival = 0; rival < scores.width(); ++rival) {
    if (rival == label) continue;
    const double tie = wins_tie(classifier, label, rival) ? 1e-300 : 0;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      const double ahead = scores.row(i)[label] - scores.row(i)[rival];
      cells[i] = std::min(cells[i], ahead == 0 ? tie : ahead);
    }
  }
  return outlines(lead, plane);
}

// Undoes the standardizing, and moves the threshold to the left-hand side.
Model in_data_units(const Classifier& classifier) {
  const double guard = overflow_guard(classifier.models[0]);
  Model terms = scaled(classifier.models[0], guard);
  terms.bias -= classifier.cut.threshold * guard;
  const Encoder& encoder = classifier.encoder;
  for (std::size_t j = 0; j < encoder.sd.size(); ++j) {
    terms.weights[j] = encoder.sd[j] == 0 ? 0 : terms.weights[j] / encoder.sd[j];
    terms.bias -= terms.weights[j] * encoder.mean[j];
  }
  return terms;
}

}  // namespace

std::vector<Region> decision_regions(const Classifier& classifier, const Plane& plane) {
  const bool curved = !classifier.encoder.products.empty();
  const std::size_t size = curved ? 161 : 2;
  const Table scores = class_scores(classifier, grid_inputs(classifier, plane, size));
  std::vector<Region> regions(scores.width());
  for (std::size_t label = 0; label < regions.size(); ++label)
    regions[label] = curved ? curved_region(classifier, scores, size, label, plane)
                            : straight_region(classifier, scores, label, plane);
  return regions;
}

Equation boundary_equation(const Classifier& classifier, const Plane& plane) {
  using enum Equation::Form;
  const Model terms = in_data_units(classifier);
  if (!terms.is_finite()) return {};
  if (std::ranges::any_of(std::span(terms.weights).subspan(plane.through.size()), [](double w) { return w != 0; }))
    return {curved, 0, 0, terms};

  std::vector<double> origin = plane.through;
  origin.resize(terms.weights.size());
  origin[plane.x_feature] = origin[plane.y_feature] = 0;
  const double constant = terms.net_input({origin.data(), 1});
  const double across = terms.weights[plane.x_feature];
  const double up = plane.x_feature == plane.y_feature ? 0 : terms.weights[plane.y_feature];
  // With no weight to divide by, or one so small that the quotient overflows, there is no line.
  const auto line = [&](Equation::Form form, double slope, double intercept) {
    return std::isfinite(slope) && std::isfinite(intercept) ? Equation{form, slope, intercept, terms}
                                                            : Equation{none, 0, 0, terms};
  };
  // A weight that is only rounding noise would give a slope of 1e16, so a line that steep in the figure is vertical.
  if (std::abs(up * (plane.top - plane.bottom)) > 1e-9 * std::abs(across * (plane.right - plane.left)))
    return line(sloped, -across / up, -constant / up);
  return line(vertical, 0, -(constant + up * std::midpoint(plane.bottom, plane.top)) / across);
}

}  // namespace perceptron_lab
