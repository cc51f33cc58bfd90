#include "perceptron_lab/data/selection.hpp"

#include <cmath>
#include <utility>

namespace perceptron_lab {

Selector::Selector(std::vector<std::uint32_t> columns) : columns_(std::move(columns)) {
  for (auto* each : {&found_.least, &found_.most, &found_.mean}) *each = std::vector<double>(columns_.size());
}

void Selector::add_class(const std::vector<std::uint32_t>& labels) {
  for (const std::uint32_t label : labels) {
    while (class_of_label_.size() <= label) class_of_label_.push_back(no_class);
    class_of_label_[label] = classes_;
  }
  ++classes_;
}

void Selector::read(Row row, std::size_t label) {
  const std::uint32_t index = rows_read_++;
  if (label >= class_of_label_.size() || class_of_label_[label] == no_class) return;
  for (const std::uint32_t column : columns_)
    if (std::isnan(row[column])) return;
  const bool first = found_.rows.empty();
  found_.rows.push_back(index);
  found_.labels.push_back(class_of_label_[label]);
  for (std::size_t j = 0; j < columns_.size(); ++j) {
    const double value = row[columns_[j]];
    found_.mean[j] += value;
    if (first || value < found_.least[j]) found_.least[j] = value;
    if (first || value > found_.most[j]) found_.most[j] = value;
  }
}

Selection Selector::finish() {
  for (std::size_t j = 0; j < columns_.size(); ++j)
    found_.mean[j] = mean_of(found_.mean[j], found_.rows.size(), found_.least[j], found_.most[j]);
  return std::move(found_);
}

Dataset subset(const Dataset& data, std::span<const std::uint8_t> classes, std::span<const std::size_t> columns) {
  Selector selector({columns.begin(), columns.end()});
  for (const std::uint8_t label : classes) selector.add_class({label});
  for (std::size_t row = 0; row < data.x.rows(); ++row) selector.read(data.x.row(row), data.labels[row]);
  const Selection used = selector.finish();
  Dataset part{Table(used.rows.size(), columns.size()), used.labels};
  for (std::size_t j = 0; j < columns.size(); ++j)
    for (std::size_t i = 0; i < used.rows.size(); ++i) part.x.column(j)[i] = data.x.row(used.rows[i])[columns[j]];
  return part;
}

}  // namespace perceptron_lab
