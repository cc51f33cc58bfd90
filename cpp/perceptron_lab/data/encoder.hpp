#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "perceptron_lab/data/table.hpp"

namespace perceptron_lab {

// Extra features, made of the first two, with which a straight boundary can curve.
enum class Product : std::uint8_t { x1x2, x1_squared, x2_squared };

// Turns points in the data's own units into the inputs that the neuron sees.
struct Encoder {
  std::vector<Product> products;
  // One entry an input; both are empty when nothing is standardized. An sd of 0 marks a constant column.
  std::vector<double> mean;
  std::vector<double> sd;

  void append_products(Table& table) const;
  void fit(const Table& table, std::size_t rows);
  void standardize(Table& table) const;

  Table encode(Table table) const {
    append_products(table);
    standardize(table);
    return table;
  }
};

}  // namespace perceptron_lab
