#include "perceptron_lab/numeric/lanes.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>

namespace perceptron_lab {

double dot(const double* a, const double* b, std::size_t count) {
  Lanes sum{};
  Lanes other{};  // Two sums need not wait for each other.
  for (; count >= 4; count -= 4, a += 4, b += 4) {
    sum += load(a) * load(b);
    other += load(a + 2) * load(b + 2);
  }
  if (count >= 2) sum += load(a) * load(b);
  const double total = across(sum + other)[0];
  return count % 2 == 1 ? total + a[count - 1] * b[count - 1] : total;
}

// Without their signs, doubles sort as their bits do, with NaN last. The upper halves of those compare four at a time.
double magnitude_bound(std::span<const double> a) {
  std::int32_t most = 0;
  for (const double value : a)
    most = std::max(most, static_cast<std::int32_t>(std::bit_cast<std::uint64_t>(value) >> 32) & INT32_MAX);
  return std::bit_cast<double>(static_cast<std::uint64_t>(most) << 32 | UINT32_MAX);
}

}  // namespace perceptron_lab
