#pragma once

#include <cstddef>

#include "perceptron_lab/rules/learner.hpp"

// A perceptron's weights hold still between its mistakes, so the next one can be searched for ahead of the loop.
// The searches pass only samples that certainly have t·z > 0, and leave every other to the rule.
namespace perceptron_lab::kernels {

// Returns the first sample that may be a mistake.
std::size_t skip_correct_samples(const Model& model, const Stretch& stretch);

// For two features, the weights fit in registers, so this makes the updates too. It leaves the loop the last one.
std::size_t learn_in_plane(const Perceptron& rule, Learner& learner, const Stretch& stretch);

}  // namespace perceptron_lab::kernels
