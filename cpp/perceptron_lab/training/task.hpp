#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "perceptron_lab/data/problem.hpp"
#include "perceptron_lab/settings.hpp"

namespace perceptron_lab {

// What one neuron is asked to do: tell one class from the rest, by these settings. It never changes.
struct Task {
  using Shared = std::shared_ptr<const Task>;

  static Result<Shared> create(Problem::Shared problem, Settings settings, std::uint8_t high_class = 1);

  Problem::Shared problem;
  Settings settings;
  std::vector<double> signs;     // t for each row: +1 for the high class and −1 for the others
  double input_size = HUGE_VAL;  // No input is larger. Only the perceptron's search of Problem::samples needs to know.

  const Table& x() const { return problem->x(); }
  double target(std::size_t row) const { return settings.target(signs[row]); }
  // Whether training reads Problem::samples. Columns serve better where neighbouring rows can be taken together.
  bool reads_samples() const;
};

}  // namespace perceptron_lab
