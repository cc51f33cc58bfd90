#include "perceptron_lab/data/moments.hpp"

#include "perceptron_lab/numeric/lanes.hpp"
#include "perceptron_lab/numeric/scaling.hpp"

namespace perceptron_lab {

Moments::Moments(const Table& x, std::size_t count)
    : rows(count), mean(x.width()), scale(x.width()), scatter(x.width(), x.width()) {}

bool Moments::gather(const Table& x) {
  if (columns_gathered_ < x.width()) {
    const ColumnSummary summary = summarize(x.column(columns_gathered_).first(rows));
    mean[columns_gathered_] = summary.mean;
    scale[columns_gathered_++] = unit_scale(summary.spread);
  } else if (rows_gathered_ < rows) {
    const std::size_t first = rows_gathered_;
    rows_gathered_ = std::min(rows, first + block_rows * (1 + 4096 / (x.width() * x.width())));
    const auto add = [this](const Table& u, std::size_t, std::size_t length) {
      for (std::size_t i = 0; i < u.width(); ++i)
        for (std::size_t j = 0; j <= i; ++j)
          scatter.column(j)[i] = scatter.column(i)[j] += dot(u.column(i).data(), u.column(j).data(), length);
    };
    for_each_block(x, add, first, rows_gathered_);
  }
  return rows_gathered_ == rows;
}

void Moments::centre(const Table& x, std::size_t first, std::size_t count, Table& block) const {
  for (std::size_t j = 0; j < x.width(); ++j)
    std::ranges::transform(x.column(j).subspan(first, count), block.column(j).begin(),
                           [middle = mean[j], factor = scale[j]](double value) { return (value - middle) * factor; });
}

}  // namespace perceptron_lab
