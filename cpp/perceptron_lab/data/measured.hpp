#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "perceptron_lab/data/dataset.hpp"

namespace perceptron_lab {

// 150 flowers: setosa, versicolor and virginica. Sepal length and width, petal length and width, in cm.
Dataset iris();

// 342 birds: Adelie, Chinstrap and Gentoo. Bill length, bill depth and flipper length in mm, and body mass in g.
Dataset penguins();

// The chosen classes, renumbered in the order given, and the chosen columns.
Dataset subset(const Dataset& data, std::span<const std::uint8_t> classes, std::span<const std::size_t> columns);

}  // namespace perceptron_lab
