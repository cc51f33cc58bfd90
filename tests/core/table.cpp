#include <doctest/doctest.h>

#include "support.hpp"

using namespace perceptron_lab;

TEST_CASE("a table is the same by rows and by columns, at every odd and even size") {
  for (const std::size_t rows : {1, 2, 3, 128, 129, 130, 257}) {
    for (const std::size_t width : {1, 2, 3, 6}) {
      std::vector<double> cells(rows * width);
      std::ranges::generate(cells, [next = 1]() mutable { return next++; });
      const Table table = Table::from_rows(cells, width);
      std::size_t misplaced = 0;
      for (std::size_t i = 0; i < cells.size(); ++i)
        if (table.row(i / width)[i % width] != cells[i]) ++misplaced;
      CHECK(misplaced == 0);
      CHECK(table.to_rows() == cells);
    }
  }
}
