#include "perceptron_lab/prediction/histogram.hpp"

#include <algorithm>
#include <cmath>

#include "perceptron_lab/limits.hpp"

namespace perceptron_lab {

std::vector<double> net_input_histogram(const Classifier& classifier, const Problem& problem, std::size_t bins) {
  constexpr double farthest = 1e300;  // A diverged model's net inputs may be infinite.
  const Cut cut = classifier.cut;
  std::vector<double> offsets = net_inputs(classifier.models[0], problem.x());
  double least = 0;
  double most = 0;
  for (double& offset : offsets) {
    offset = std::clamp(offset - cut.threshold, -farthest, farthest);
    least = std::min(least, offset);
    most = std::max(most, offset);
  }
  // Some room is spare, so that the edges can shift to meet the threshold.
  const double width = most - least > 1 / farthest ? (most - least) / (double(bins) - 1.5) : 1;
  const double below = std::floor(-least / width) + 1;

  std::vector<double> numbers(limits::classes * bins + 2);
  for (std::size_t row = 0; row < offsets.size(); ++row) {
    const double steps = std::floor(std::abs(offsets[row]) / width);
    const double bin = Cut{0, cut.strict}.fires(offsets[row]) ? below + steps : below - 1 - steps;
    ++numbers[problem.labels()[row] * bins + std::size_t(int(bin))];
  }
  numbers[numbers.size() - 2] = cut.threshold - below * width;
  numbers.back() = width;
  return numbers;
}

}  // namespace perceptron_lab
