#include "perceptron_lab/prediction/assessment.hpp"

#include <utility>

namespace perceptron_lab {

Assessment assess(const Classifier& classifier, const Problem& problem, std::size_t epoch) {
  const std::vector<std::uint8_t> predicted = classify(classifier, problem.x());
  const std::size_t classes = classifier.class_count();
  const std::size_t arrived = problem.rows_in_epoch(epoch);
  Assessment result;
  result.roles.assign(predicted.size(), std::to_underlying(Role::not_yet_arrived));
  result.training = result.test = std::vector<std::uint32_t>(classes * classes);
  for (std::size_t row = 0; row < predicted.size(); ++row) {
    const bool held_back = row >= problem.training_rows();
    if (!held_back && row >= arrived) continue;
    const std::uint8_t actual = problem.labels()[row];
    result.roles[problem.source_row(row)] = std::to_underlying(held_back ? Role::test : Role::training);
    ++(held_back ? result.test : result.training)[actual * classes + predicted[row]];
    if (predicted[row] != actual) result.misclassified.push_back(static_cast<std::uint32_t>(problem.source_row(row)));
  }
  return result;
}

}  // namespace perceptron_lab
