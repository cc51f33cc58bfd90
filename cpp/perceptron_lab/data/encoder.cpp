#include "perceptron_lab/data/encoder.hpp"

#include <algorithm>
#include <cmath>

#include "perceptron_lab/limits.hpp"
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

void Encoder::fit(const Table& table, std::size_t rows) {
  mean = sd = std::vector<double>(table.width());
  for (std::size_t j = 0; j < table.width(); ++j) {
    const auto column = table.column(j).first(rows);
    const ColumnSummary summary = summarize(column);
    const double scale = unit_scale(summary.spread);  // keeps the squares of tiny values from vanishing
    double squares = 0;
    for (const double value : column) {
      const double deviation = (value - summary.mean) * scale;
      squares += deviation * deviation;
    }
    mean[j] = summary.mean;
    sd[j] = std::sqrt(squares / static_cast<double>(rows)) / scale;
  }
}

void Encoder::standardize(Table& table) const {
  for (std::size_t j = 0; j < sd.size(); ++j) {
    const double centre = mean[j];
    const double unit = sd[j];
    // A point that was not fitted may lie any number of sds away, so it is held within the limits.
    for (double& value : table.column(j))
      value = unit == 0 ? 0 : std::clamp((value - centre) / unit, -limits::magnitude, limits::magnitude);
  }
}

}  // namespace perceptron_lab
