#include "perceptron_lab/numeric/lanes.hpp"

#include <algorithm>
#include <bit>

namespace perceptron_lab {

template double dot<2>(const double*, const double*, std::size_t);

// Without their signs, doubles sort as their bits do, with NaN last. The upper halves of those compare four at a time.
double magnitude_bound(std::span<const double> a) {
  std::int32_t most = 0;
  for (const double value : a)
    most = std::max(most, static_cast<std::int32_t>(std::bit_cast<std::uint64_t>(value) >> 32) & INT32_MAX);
  return std::bit_cast<double>(static_cast<std::uint64_t>(most) << 32 | UINT32_MAX);
}

}  // namespace perceptron_lab
