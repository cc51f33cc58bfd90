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
  // These work on the columns from `first` up to `stop`. Fitting reads so many rows, and needs the entries to exist.
  void fit(const Table& table, std::size_t rows, std::size_t first, std::size_t stop);
  void standardize(Table& table, std::size_t first = 0, std::size_t stop = SIZE_MAX) const;

  Table encode(Table table) const {
    append_products(table);
    standardize(table);
    return table;
  }
};

// Whether no one learning rate can suit all the weights unless this fitted encoder is used: the features differ widely
// in spread, lie far from 0, or are much larger or smaller than the bias's input, which is 1.
bool needs_standardizing(const Encoder& fitted);

}  // namespace perceptron_lab
