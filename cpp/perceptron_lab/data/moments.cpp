#include "perceptron_lab/data/moments.hpp"

#include "perceptron_lab/numeric/lanes.hpp"
#include "perceptron_lab/numeric/scaling.hpp"

namespace perceptron_lab {

Moments::Moments(const Table& x, std::size_t count)
    : rows(count), mean(x.width()), scale(x.width()), scatter(x.width(), x.width()) {
  for (std::size_t j = 0; j < x.width(); ++j) {
    const ColumnSummary summary = summarize(x.column(j).first(rows));
    mean[j] = summary.mean;
    scale[j] = unit_scale(summary.spread);
  }
  for_each_block(x, [this](const Table& u, std::size_t, std::size_t length) {
    for (std::size_t i = 0; i < u.width(); ++i)
      for (std::size_t j = 0; j <= i; ++j)
        scatter.column(j)[i] = scatter.column(i)[j] += dot(u.column(i).data(), u.column(j).data(), length);
  });
}

void Moments::centre(const Table& x, std::size_t first, std::size_t count, Table& block) const {
  for (std::size_t j = 0; j < x.width(); ++j)
    std::ranges::transform(x.column(j).subspan(first, count), block.column(j).begin(),
                           [middle = mean[j], factor = scale[j]](double value) { return (value - middle) * factor; });
}

}  // namespace perceptron_lab
