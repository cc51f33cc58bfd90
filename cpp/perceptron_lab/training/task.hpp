#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "perceptron_lab/data/problem.hpp"
#include "perceptron_lab/rules/perceptron.hpp"
#include "perceptron_lab/settings.hpp"

namespace perceptron_lab {

// What one neuron is asked to do: tell one class from the rest, by these settings. It never changes.
struct Task {
  using Shared = std::shared_ptr<const Task>;
  static constexpr std::size_t narrow = 12;  // Up to so many features, the perceptron tries a window of rows at once.

  static Result<Shared> create(Problem::Shared problem, Settings settings, std::uint8_t high_class = 1);

  Problem::Shared problem;
  Settings settings;
  std::uint8_t high_class;
  std::vector<float> signs;         // t for each row: +1 for the high class and −1 for the others
  double largest_input = HUGE_VAL;  // in magnitude. Only the perceptron's search of Problem::samples needs to know.

  const Table& x() const { return problem->x(); }
  double target(std::size_t row) const { return settings.target(signs[row]); }
  // Asks the perceptron's rule about a sample that is too near the boundary for a shortcut to tell.
  bool would_update(double z, double t) const { return perceptron::error(z, t, settings) != 0; }
  // Whether training reads Problem::samples. Columns serve better where neighbouring rows can be taken together.
  bool reads_samples() const;
  // Whether reading both the sketch and the data, as frequent mistakes do, costs more than the sketch saves.
  bool outgrows_sketch() const { return x().width() > 8 && x().rows() > 50'000; }
  const Sketch& sketch() const { return problem->sketch(high_class, signs); }
};

// Settings::target with no branch, for one sign or for two.
struct Targets {
  double middle;
  double half_gap;

  explicit Targets(const Task& task) : middle(task.settings.target(0)), half_gap(task.settings.target(1) - middle) {}
  auto of(auto signs) const { return middle + half_gap * signs; }
};

}  // namespace perceptron_lab
