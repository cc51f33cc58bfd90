#pragma once

#include <vector>

namespace perceptron_lab {

// How one measure varies from trial to trial.
struct Distribution {
  double mean = 0;
  double median = 0;
  // A histogram of about 10 to 25 bins, whose width is a round number. Bin k counts the values from edges[k] up to,
  // but without, edges[k + 1]. A long tail is gathered in one last bin, whose upper edge is infinite.
  std::vector<double> edges;
  std::vector<double> counts;
};

// Takes at least one value. They are finite, not negative, and in ascending order.
Distribution distribution_of(const std::vector<double>& sorted);

}  // namespace perceptron_lab
