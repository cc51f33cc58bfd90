#pragma once

#include <cmath>
#include <cstddef>

#include "perceptron_lab/prediction/plane.hpp"

namespace perceptron_lab {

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
