#include "perceptron_lab/training/verdict.hpp"

#include "perceptron_lab/training/evidence.hpp"

namespace perceptron_lab {

Verdict judge(const Record& record) {
  if (record.overflowed()) return {Status::diverged};
  if (record.epochs() == 0) return {};
  return std::visit([&](const auto& rule) { return rule.judge(Evidence(record)); }, rule_for(record.task().settings));
}

}  // namespace perceptron_lab
