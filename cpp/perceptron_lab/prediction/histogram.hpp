#pragma once

#include <cstddef>
#include <vector>

#include "perceptron_lab/data/problem.hpp"
#include "perceptron_lab/prediction/classifier.hpp"

namespace perceptron_lab {

struct Histogram {
  double from = 0;  // the first bin's lower edge
  double bin_width = 1;
  std::vector<std::vector<double>> counts;  // for each class, and for each bin
};

// Counts the net inputs of one of the classifier's models, by class, in `bins` bins of one width (three or more).
// The threshold is an edge, and a point is counted on the side to which it is classified.
Histogram net_input_histogram(const Classifier& classifier, std::size_t neuron, const Problem& problem,
                              std::size_t bins);

}  // namespace perceptron_lab
