#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "perceptron_lab/numeric/lanes.hpp"
#include "perceptron_lab/training/task.hpp"

// What the fast paths share. A window is a few neighbouring rows, whose net inputs are worked out side by side.
namespace perceptron_lab {

constexpr std::size_t window = 16;  // enough independent sums to keep the processor busy
constexpr std::uint32_t whole_window = (1U << window) - 1;
using Window = std::array<Lanes, window / 2>;

// Each is added up in the order of Model::net_input, so it has the same bits.
[[gnu::always_inline]] inline Window window_net_inputs(const Table& x, const Model& model, std::size_t first) {
  Window z;
  const double* cells = x.column(0).data() + first;
  for (std::size_t k = 0; k < z.size(); ++k) z[k] = load(cells + 2 * k) * model.weights[0];
  for (std::size_t j = 1; j < x.width(); ++j) {
    cells += x.rows();
    for (std::size_t k = 0; k < z.size(); ++k) z[k] += load(cells + 2 * k) * model.weights[j];
  }
  for (Lanes& lanes : z) lanes += model.bias;
  return z;
}

// One bit for each row whose value passes the test.
template <class Test>
[[gnu::always_inline]] inline std::uint32_t rows_where(const Window& values, Test test) {
  std::array<Flags, window / 2> flags;
  for (std::size_t k = 0; k < flags.size(); ++k) flags[k] = test(values[k]);
  return to_bits(flags);
}

// Settings::target with no branch, for one sign or for two.
struct Targets {
  double middle;
  double half_gap;

  explicit Targets(const Task& task) : middle(task.settings.target(0)), half_gap(task.settings.target(1) - middle) {}
  auto of(auto signs) const { return middle + half_gap * signs; }
};

}  // namespace perceptron_lab
