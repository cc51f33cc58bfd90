#pragma once

#include <cstddef>
#include <vector>

#include "perceptron_lab/data/problem.hpp"
#include "perceptron_lab/prediction/classifier.hpp"

namespace perceptron_lab {

// Counts the net inputs of the classifier's first model, by class, in `bins` bins of one width (three or more).
// The threshold is an edge, and a point is counted on the side to which it is classified.
// The count of class c in bin k is at c × bins + k. The last two numbers are the first bin's lower edge, and the width.
std::vector<double> net_input_histogram(const Classifier& classifier, const Problem& problem, std::size_t bins);

}  // namespace perceptron_lab
