#include "perceptron_lab/data/measured.hpp"

#include <algorithm>

namespace perceptron_lab {

Dataset subset(const Dataset& data, std::span<const std::uint8_t> classes, std::span<const std::size_t> columns) {
  std::vector<double> cells;
  std::vector<std::uint8_t> labels;
  for (std::size_t row = 0; row < data.x.rows(); ++row) {
    const auto found = std::ranges::find(classes, data.labels[row]);
    if (found == classes.end()) continue;
    labels.push_back(static_cast<std::uint8_t>(found - classes.begin()));
    for (const std::size_t column : columns) cells.push_back(data.x.row(row)[column]);
  }
  return {Table::from_rows(cells, columns.size()), labels};
}

}  // namespace perceptron_lab
