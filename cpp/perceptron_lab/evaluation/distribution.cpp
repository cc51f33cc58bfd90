#include "perceptron_lab/evaluation/distribution.hpp"

#include <algorithm>
#include <cmath>

namespace perceptron_lab {
namespace {

constexpr double most_bins = 25;

// 1, 2 or 5 times a power of ten. Kept as a fraction, so that the third edge at a width of 0.1 is exactly 0.3.
struct BinWidth {
  double above = 1;
  double below = 1;

  double times(double count) const { return count * above / below; }
};

// The narrowest round width of at least `least`.
BinWidth round_width(double least) {
  BinWidth width;
  while (width.times(1) > least) width.below *= 10;
  while (width.times(10) < least) width.above *= 10;
  for (const double factor : {1.0, 2.0, 5.0})
    if (width.times(factor) >= least) return {width.above * factor, width.below};
  return {width.above * 10, width.below};
}

}  // namespace

Distribution distribution_of(const std::vector<double>& sorted) {
  const std::size_t size = sorted.size();
  const double least = sorted[0];
  Distribution result;
  result.median = sorted[(size - 1) / 2] / 2 + sorted[size / 2] / 2;
  constexpr double shrink = 0x1p-32;  // so that the sum cannot overflow
  double sum = 0;
  bool whole = true;
  for (const double value : sorted) {
    sum += value * shrink;
    whole = whole && value == std::floor(value);
  }
  result.mean = std::clamp(sum / double(size) / shrink, least, sorted.back());

  // The width ignores the largest 2% of the values, and differences that are only rounding.
  const double top = sorted[size - 1 - size / 50];
  const double span = (top > least ? top : sorted.back()) - least;
  const BinWidth width = round_width(std::max({span / most_bins, least * 1e-9, whole ? 1 : 1e-290}));
  double first = std::floor(least / width.times(1)) + 1;
  while (width.times(first) > least) --first;
  result.edges.push_back(width.times(first));
  for (const double value : sorted) {
    while (value >= result.edges.back()) {
      const auto bins = double(result.edges.size());
      const bool tail = bins > most_bins + 1 && sorted.back() >= width.times(first + bins);
      result.edges.push_back(tail ? HUGE_VAL : width.times(first + bins));
      result.counts.push_back(0);
    }
    ++result.counts.back();
  }
  return result;
}

}  // namespace perceptron_lab
