#pragma once

#include "perceptron_lab/data/table.hpp"
#include "perceptron_lab/prediction/classifier.hpp"

namespace perceptron_lab {

// The model whose boundary runs through two points of the plane, with the high class on the left when going from the
// first to the second. Its w is as long as the classifier's, so that dragging a line does not change how fast it
// learns. Without a bias the line must pass through the origin, and is only parallel to the two points.
Model model_through(const Classifier& classifier, Table two_points, bool use_bias);

}  // namespace perceptron_lab
