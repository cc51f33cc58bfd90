#include "perceptron_lab/data/encoder.hpp"

#include <algorithm>
#include <cmath>

#include "perceptron_lab/limits.hpp"
#include "perceptron_lab/numeric/lanes.hpp"
#include "perceptron_lab/numeric/scaling.hpp"

namespace perceptron_lab {

void Encoder::append_products(Table& table) const {
  for (const Product product : products) {
    const std::span<double> made = table.add_column();
    const std::span<double> left = table.column(product == Product::x2_squared ? 1 : 0);
    const std::span<double> right = table.column(product == Product::x1_squared ? 0 : 1);
    for (std::size_t i = 0; i < made.size(); ++i) made[i] = left[i] * right[i];
  }
}

void Encoder::fit(const Table& table, std::size_t rows, std::size_t first, std::size_t stop) {
  for (std::size_t j = first; j < stop; j += 2) {
    const std::size_t next = std::min(j + 1, stop - 1);  // Two columns at once, or the last one twice.
    const std::span<const double> one = table.column(j).first(rows);
    const std::span<const double> other = table.column(next).first(rows);
    const auto [left, right] = summarize(one, other);
    const Lanes means{mean[j] = left.mean, mean[next] = right.mean};
    const Lanes scales{unit_scale(left.spread), unit_scale(right.spread)};  // They keep tiny squares from vanishing.
    Lanes squares{};
    for (std::size_t i = 0; i < rows; ++i) {
      const Lanes deviations = (Lanes{one[i], other[i]} - means) * scales;
      squares += deviations * deviations;
    }
    sd[j] = std::sqrt(squares[0] / static_cast<double>(rows)) / scales[0];
    sd[next] = std::sqrt(squares[1] / static_cast<double>(rows)) / scales[1];
  }
}

void Encoder::standardize(Table& table, std::size_t first, std::size_t stop) const {
  for (std::size_t j = first; j < std::min(stop, sd.size()); ++j) {
    const double centre = mean[j];
    const double unit = sd[j];
    // A point that was not fitted may lie any number of sds away, so it is held within the limits.
    for (double& value : table.column(j))
      value = unit == 0 ? 0 : std::clamp((value - centre) / unit, -limits::magnitude, limits::magnitude);
  }
}

bool needs_standardizing(const Encoder& fitted) {
  const double widest = std::ranges::max(fitted.sd);
  for (std::size_t j = 0; j < fitted.sd.size(); ++j) {
    const double sd = fitted.sd[j];
    if (sd > 0 && (sd < widest / 10 || std::abs(fitted.mean[j]) > std::min(20.0, 10 * sd))) return true;
  }
  return widest > 20 || (widest > 0 && widest < 0.05);
}

}  // namespace perceptron_lab
