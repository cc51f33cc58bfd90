#include "perceptron_lab/training/scan.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <utility>

#include "perceptron_lab/rules/perceptron.hpp"
#include "perceptron_lab/training/rough_model.hpp"

namespace perceptron_lab {
namespace {

constexpr std::size_t block = 256;  // rows whose net inputs stay in the fastest cache

// Calls visit(bits) with the wrong rows of one window after another, until it answers false. is_wrong(z, t) decides the
// rows that are too near the threshold for a rough model.
[[gnu::always_inline]] inline void each_window(const Task& task, const Model& model, double threshold, std::size_t rows,
                                               auto is_wrong, auto visit) {
  const Sketch& sketch = task.sketch();
  const SketchRows sketched = sketch.rows();
  const RoughModel rough(model, sketch, threshold, 1, 0);
  for (std::size_t first = 0; first < rows; first += window) {
    const std::uint32_t present = (1U << std::min(window, rows - first)) - 1;
    auto [right, wrong] = rough.sides(sketched, first);
    for (std::uint32_t unsure = present & ~(right | wrong); unsure != 0; unsure &= unsure - 1) {
      const int k = std::countr_zero(unsure);
      wrong |= std::uint32_t{is_wrong(model.net_input(task.x().row(first + k)), task.signs[first + k])} << k;
    }
    if (!visit(wrong & present)) return;
  }
}

}  // namespace

[[gnu::noinline]] void net_inputs(const Table& x, const Model& model, std::size_t first, std::span<double> z) {
  std::size_t i = 0;
  for (; i + window <= z.size(); i += window) {
    std::array<Lanes, window / 2> sums;
    const double* cells = x.column(0).data() + first + i;
    for (std::size_t k = 0; k < sums.size(); ++k) sums[k] = load(cells + 2 * k) * model.weights[0];
    for (std::size_t j = 1; j < x.width(); ++j) {
      cells += x.rows();
      for (std::size_t k = 0; k < sums.size(); ++k) sums[k] += load(cells + 2 * k) * model.weights[j];
    }
    for (std::size_t k = 0; k < sums.size(); ++k) store(&z[i + 2 * k], sums[k] + model.bias);
  }
  for (; i < z.size(); ++i) z[i] = model.net_input(x.row(first + i));
}

std::size_t count_errors(const Task& task, const Model& model, std::size_t rows, std::size_t enough) {
  const Cut cut = task.settings.cut();
  const auto is_misclassified = [cut](double z, double t) { return cut.fires(z) != (t > 0); };
  std::size_t errors = 0;
  each_window(task, model, cut.threshold, rows, is_misclassified,
              [&](std::uint32_t wrong) { return (errors += std::popcount(wrong)) < enough; });
  return errors;
}

Mistakes::Mistakes(const Task& task, const Model& model, std::size_t rows) : windows_((rows + window - 1) / window) {
  const auto would_update = [&](double z, double t) { return task.would_update(z, t); };
  each_window(task, model, 0, rows, would_update, [this, next = windows_.begin()](std::uint32_t wrong) mutable {
    size_ += std::popcount(*next++ = wrong);
    return true;
  });
}

std::size_t Mistakes::operator[](std::uint32_t index) const {
  std::size_t i = 0;
  for (; std::cmp_greater_equal(index, std::popcount(windows_[i])); ++i) index -= std::popcount(windows_[i]);
  std::uint32_t bits = windows_[i];
  for (; index > 0; --index) bits &= bits - 1;
  return i * window + std::countr_zero(bits);
}

double mean_criterion(const Task& task, const Model& model, std::size_t rows) {
  std::array<double, block> z;
  std::array<std::uint32_t, block> counted;
  double sum = 0;
  for (std::size_t first = 0; first < rows; first += block) {
    const std::size_t length = std::min(block, rows - first);
    const float* t = &task.signs[first];
    net_inputs(task.x(), model, first, {z.data(), length});
    // A row on its own side adds nothing. Sifting those out takes no branch that could be guessed wrong.
    std::size_t count = 0;
    for (std::uint32_t i = 0; i < length; ++i) {
      counted[count] = i;
      count += t[i] * z[i] >= 0 ? 0 : 1;
    }
    for (const std::uint32_t i : std::span(counted).first(count))
      sum += std::isnan(z[i]) ? z[i] : perceptron::criterion(z[i], t[i]);
  }
  return sum / static_cast<double>(rows);
}

[[gnu::noinline]] void add_errors(const Task& task, const Model& model, std::size_t first, std::span<double> e,
                                  adaline::ErrorSums& sums) {
  const Table& x = task.x();
  net_inputs(x, model, first, e);
  const Targets y(task);
  Lanes plain{};
  for (std::size_t i = 0; i + 2 <= e.size(); i += 2) {
    const Lanes errors = y.of(Lanes{task.signs[first + i], task.signs[first + i + 1]}) - load(&e[i]);
    store(&e[i], errors);
    plain += errors;
  }
  if (e.size() % 2 == 1) sums.plain += e.back() = task.target(first + e.size() - 1) - e.back();
  sums.plain += across(plain)[0];
  sums.squares += dot(e.data(), e.data(), e.size());
  for (std::size_t j = 0; j < x.width(); ++j) sums.times_x[j] += dot(e.data(), &x.column(j)[first], e.size());
}

adaline::ErrorSums sum_errors(const Task& task, const Model& model, std::size_t rows) {
  adaline::ErrorSums sums{std::vector<double>(task.x().width())};
  std::array<double, block> e;
  for (std::size_t first = 0; first < rows; first += block)
    add_errors(task, model, first, {e.data(), std::min(block, rows - first)}, sums);
  return sums;
}

}  // namespace perceptron_lab
