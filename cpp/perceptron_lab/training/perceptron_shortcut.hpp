#pragma once

#include <cstddef>

#include "perceptron_lab/training/stretch.hpp"
#include "perceptron_lab/training/task.hpp"

namespace perceptron_lab {

struct Progress {
  std::size_t sample;  // the first that has not had its turn
  std::size_t updates;
};

// Gives the same bits as perceptron::learn on each sample in turn. It stops early at a sample that would make more
// updates than are `allowed`.
Progress perceptron_shortcut(const Task& task, Model& model, Stretch stretch, std::size_t allowed);

}  // namespace perceptron_lab
