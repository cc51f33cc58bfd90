#pragma once

#include <cstddef>

#include "perceptron_lab/training/neuron.hpp"

namespace perceptron_lab {

// Shows a neuron one sample after another, to the end of the stretch or until it has made `last_update` updates in
// this epoch. Returns the sample that comes next.
std::size_t show_samples(Neuron& neuron, const Stretch& stretch, std::size_t last_update);

}  // namespace perceptron_lab
