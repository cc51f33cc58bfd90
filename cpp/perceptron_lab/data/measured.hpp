#pragma once

#include "perceptron_lab/data/dataset.hpp"
#include "perceptron_lab/data/selection.hpp"  // for `subset`

namespace perceptron_lab {

// 150 flowers: setosa, versicolor and virginica. Sepal length and width, petal length and width, in cm.
Dataset iris();

// 342 birds: Adelie, Chinstrap and Gentoo. Bill length, bill depth and flipper length in mm, and body mass in g.
Dataset penguins();

}  // namespace perceptron_lab
