#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "perceptron_lab/analysis/support.hpp"

// Checks of a search's answer that go back to the data, and trust nothing in how the answer was reached. They allow
// for the rounding of the data itself: 0.2 lies halfway between 0.1 and 0.3, although as doubles it does not.
namespace perceptron_lab {

// Of some rows under a support's weights, with z in units of its height.
struct Inspection {
  std::uint32_t worst_row;
  double worst;      // That row's t·z, at the most that rounding allows.
  double clearance;  // The least t·z of any row, at the least. Above 0, the weights separate these rows.
};

Inspection inspect(const Problem& problem, const Support& support, std::size_t first, std::size_t count);

// How far the rounding of the data can move z near the anchor.
double data_error_bound(const Problem& problem, const Support& support);

// The members that prove that no line exists, or none if they do not. They do if an average of those of one class,
// weighted by their multipliers, is also an average of those of the other, for that point would lie on both sides.
std::vector<std::uint32_t> proof_of_overlap(const Problem& problem, const Support& support);

}  // namespace perceptron_lab
