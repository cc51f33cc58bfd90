#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "perceptron_lab/data/problem.hpp"
#include "perceptron_lab/prediction/classifier.hpp"

namespace perceptron_lab {

enum class Role : std::uint8_t { training, test, not_yet_arrived };

// How a classifier does on a problem's rows, which are listed as they were given.
struct Assessment {
  std::vector<std::uint8_t> roles;  // of type Role
  std::vector<std::uint32_t> misclassified;
  // Confusion matrices: the count of rows of class a that were classified as p is at a × classes + p.
  std::vector<std::uint32_t> training;
  std::vector<std::uint32_t> test;
};

// As of the given epoch, counted from 0.
Assessment assess(const Classifier& classifier, const Problem& problem, std::size_t epoch);

}  // namespace perceptron_lab
