#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <utility>
#include <vector>

#include "perceptron_lab/training/run.hpp"

namespace perceptron_lab::testing {

// Each point is its features and then its label.
inline Dataset points(std::initializer_list<std::initializer_list<double>> rows) {
  std::vector<double> cells;
  std::vector<std::uint8_t> labels;
  for (const auto& row : rows) {
    cells.insert(cells.end(), row.begin(), row.end() - 1);
    labels.push_back(static_cast<std::uint8_t>(*(row.end() - 1)));
  }
  return {Table::from_rows(cells, rows.begin()->size() - 1), labels};
}

// Relative, or absolute below 1.
inline bool is_close(double actual, double expected, double tolerance = 1e-9) {
  return std::abs(actual - expected) <= tolerance * std::max(1.0, std::abs(expected));
}

inline bool is_close(const std::vector<double>& actual, const std::vector<double>& expected, double tolerance = 1e-9) {
  return std::ranges::equal(actual, expected, [=](double a, double b) { return is_close(a, b, tolerance); });
}

inline bool is_close(const Model& actual, const Model& expected, double tolerance = 1e-9) {
  return is_close(actual.weights, expected.weights, tolerance) && is_close(actual.bias, expected.bias, tolerance);
}

inline std::vector<Rule> all_rules() {
  std::vector<Rule> rules(rule_count);
  for (std::size_t index = 0; index < rule_count; ++index) rules[index] = static_cast<Rule>(index);
  return rules;
}

inline Task::Shared task_of(Dataset data, const Settings& settings, const Preparation& preparation = {}) {
  return Task::create(Problem::prepare(std::move(data), preparation).value(), settings).value();
}

}  // namespace perceptron_lab::testing
