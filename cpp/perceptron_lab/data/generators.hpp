#pragma once

#include <cstddef>
#include <cstdint>

#include "perceptron_lab/data/dataset.hpp"

namespace perceptron_lab {

enum class Shape : std::uint8_t { clouds, overlap, quadrants, and_gate, or_gate, xor_gate, ring, moons };

// `size` points in the plane. `noise` is the sd of the scatter around the shape, which is about 2 units across
// (the quadrants' noise is in hundreds). Stored links name these sets, so their output must never change.
Result<Dataset> generate(Shape shape, std::size_t size, double noise, std::uint32_t seed);

}  // namespace perceptron_lab
