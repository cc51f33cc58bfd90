#pragma once

#include <cstddef>

#include "perceptron_lab/training/neuron.hpp"

namespace perceptron_lab {

// Shows a neuron one sample of the stretch after another. Returns the sample that comes next.
std::size_t show_samples(Neuron& neuron, const Stretch& stretch);

}  // namespace perceptron_lab
