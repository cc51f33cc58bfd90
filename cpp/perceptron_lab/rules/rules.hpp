#pragma once

#include <cstddef>
#include <utility>
#include <variant>

#include "perceptron_lab/rules/adaline.hpp"
#include "perceptron_lab/rules/averaged.hpp"
#include "perceptron_lab/rules/perceptron.hpp"
#include "perceptron_lab/rules/pocket.hpp"

// The list of rules. Code that is written once for all of them reaches a rule through std::visit.
namespace perceptron_lab {

using AnyRule = std::variant<Perceptron, Pocket, AdalineGd, AdalineSgd, Averaged>;

// `start` is the weights before any training. A Rule that has no case here does not compile.
inline AnyRule rule_for(const Settings& settings, const Model& start = {}) {
  switch (settings.rule) {
    case Rule::perceptron:
      return Perceptron(settings);
    case Rule::pocket:
      return Pocket(settings, start);
    case Rule::adaline_gd:
      return AdalineGd(settings, start);
    case Rule::adaline_sgd:
      return AdalineSgd(settings, start);
    case Rule::averaged:
      return Averaged(settings, start);
  }
  std::unreachable();
}

constexpr std::size_t rule_count = std::variant_size_v<AnyRule>;

inline Traits traits_of(Rule rule) {
  return std::visit([](const auto& each) { return each.traits; }, rule_for({.rule = rule}));
}

}  // namespace perceptron_lab
