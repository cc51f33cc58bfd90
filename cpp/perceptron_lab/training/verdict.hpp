#pragma once

#include "perceptron_lab/training/run.hpp"

namespace perceptron_lab {

// A run that overflowed has diverged. Any other is judged by its rule.
Verdict judge(const Record& record);
inline Verdict judge(const Run& run) { return judge(run.records()[0]); }

}  // namespace perceptron_lab
