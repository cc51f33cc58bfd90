#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "perceptron_lab/data/problem.hpp"
#include "perceptron_lab/rules/rules.hpp"
#include "perceptron_lab/settings.hpp"

namespace perceptron_lab {

// What one neuron is asked to do: tell one class from the rest, by these settings. It never changes.
struct Task {
  using Shared = std::shared_ptr<const Task>;

  static Result<Shared> create(Problem::Shared problem, Settings settings, std::uint8_t high_class = 1);

  Problem::Shared problem;
  Settings settings;
  std::uint8_t high_class;
  std::vector<std::int8_t> signs;  // t for each row: +1 for the high class and −1 for the others
  Traits traits = traits_of(settings.rule);
  Order order = traits.order_matters ? settings.order : Order::given;
  Cut cut = settings.cut();
  std::size_t batch_size = std::visit([](const LearningRule& rule) { return rule.batch_size; }, rule_for(settings));

  const Table& x() const { return problem->x(); }
  double sign(std::size_t row) const { return signs[row]; }
  double target(std::size_t row) const { return settings.target(sign(row)); }
  bool scans_at_each_update() const { return traits.scans_at_each_update || order == Order::random_mistake; }
};

}  // namespace perceptron_lab
