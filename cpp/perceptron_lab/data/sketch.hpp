#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "perceptron_lab/data/table.hpp"

namespace perceptron_lab {

// How many neighbouring rows the fast paths take at once: enough independent sums to keep the processor busy.
constexpr std::size_t window = 16;

// Rows of a sketch. A window may start at the last of them.
struct SketchRows {
  const float* cells;
  std::size_t stride;  // from one column to the next

  const float* column(std::size_t index) const { return cells + index * stride; }
};

// The samples as the convergence proof sees them: t·(1, x₁, x₂, …), so that a sample is on its own side when its
// product with (b, w₁, w₂, …) is positive. Single precision halves the reading and doubles what an instruction does.
class Sketch {
 public:
  Sketch() = default;
  Sketch(const Table& x, std::span<const float> signs);

  SketchRows rows(std::size_t first = 0) const { return {&cells_[first], stride_}; }

  // Finishes a column of the sketch: so many features in single precision, for rows with these signs.
  void finish(std::size_t column, float* cells, const float* signs, std::size_t count) const;

  std::vector<float> sizes;  // No number in a column is larger.

 private:
  std::size_t stride_ = 0;
  std::vector<float> cells_;
};

}  // namespace perceptron_lab
