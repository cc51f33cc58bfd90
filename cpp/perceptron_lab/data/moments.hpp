#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "perceptron_lab/data/table.hpp"

namespace perceptron_lab {

// The means of some rows, and how their columns vary together. Adaline's loss is a bowl whose shape depends on
// nothing else. Columns are centred and scaled first, so that a column of timestamps is as good as any other.
struct Moments {
  Moments(const Table& x, std::size_t count);

  std::size_t rows;
  std::vector<double> mean;
  std::vector<double> scale;
  Table scatter;  // Σ uᵢ·uⱼ over the rows, where u = (x − mean)·scale

  // Calls visit(u, first, count) for one cache-sized block of centred, scaled rows after another.
  template <class Visit>
  void for_each_block(const Table& x, Visit visit) const {
    Table block(std::min<std::size_t>(rows, 256), x.width());
    for (std::size_t first = 0; first < rows; first += block.rows()) {
      const std::size_t count = std::min(block.rows(), rows - first);
      centre(x, first, count, block);
      visit(block, first, count);
    }
  }

 private:
  void centre(const Table& x, std::size_t first, std::size_t count, Table& block) const;
};

}  // namespace perceptron_lab
