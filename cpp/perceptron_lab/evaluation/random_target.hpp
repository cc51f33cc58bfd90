#pragma once

#include <cstddef>
#include <cstdint>

#include "perceptron_lab/data/problem.hpp"
#include "perceptron_lab/rules/model.hpp"

// How well does the perceptron do on points that it has never seen? Where the true boundary is known, that can be
// measured exactly. Here it is a line through two random points of the square [−1, 1]².
namespace perceptron_lab {

struct TargetTrial {
  Model target;
  Problem::Shared problem;  // Random points of the square, labelled by the target.
  Model learned;
  std::size_t updates = 0;
  double disagreement = 0;
};

// Trains the classic perceptron on random mistakes until it makes none. It takes 2 to limits::scanned_rows points.
Result<TargetTrial> random_target_trial(std::size_t points, std::uint32_t seed);

// The share of the square in which two lines give different classes: the chance that they differ on a new point.
double disagreement(const Model& one, const Model& other);

}  // namespace perceptron_lab
