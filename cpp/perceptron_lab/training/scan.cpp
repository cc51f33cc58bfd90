#include "perceptron_lab/training/scan.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <utility>

#include "perceptron_lab/rules/perceptron.hpp"
#include "perceptron_lab/training/window.hpp"

namespace perceptron_lab {
namespace {

constexpr std::size_t block = 256;  // rows whose net inputs stay in the fastest cache

// One bit for each row of a window.
struct Sides {
  std::uint32_t wrong;   // strictly on the wrong side of the threshold
  std::uint32_t unsure;  // exactly on it, overflowed, or too near the end to fill a window
};

[[gnu::noinline]] Sides sides_of(const Task& task, const Model& model, double threshold, std::size_t first,
                                 std::size_t rows) {
  if (first + window > rows) return {0, (1U << (rows - first)) - 1};
  Window margins = window_net_inputs(task.x(), model, first);
  for (std::size_t k = 0; k < margins.size(); ++k)
    margins[k] = (margins[k] - threshold) * load(&task.signs[first + 2 * k]);
  const std::uint32_t wrong = rows_where(margins, [](Lanes margin) { return margin < 0; });
  return {wrong, whole_window ^ wrong ^ rows_where(margins, [](Lanes margin) { return margin > 0; })};
}

// The wrong rows of a window, with is_wrong(z, t) deciding the unsure ones.
template <class IsWrong>
std::uint32_t wrong_rows(const Task& task, const Model& model, double threshold, std::size_t first, std::size_t rows,
                         IsWrong is_wrong) {
  auto [wrong, unsure] = sides_of(task, model, threshold, first, rows);
  for (; unsure != 0; unsure &= unsure - 1) {
    const int k = std::countr_zero(unsure);
    wrong |= std::uint32_t{is_wrong(model.net_input(task.x().row(first + k)), task.signs[first + k])} << k;
  }
  return wrong;
}

}  // namespace

[[gnu::noinline]] void net_inputs(const Table& x, const Model& model, std::size_t first, std::span<double> z) {
  std::size_t i = 0;
  for (; i + window <= z.size(); i += window) {
    const Window sums = window_net_inputs(x, model, first + i);
    for (std::size_t k = 0; k < sums.size(); ++k) store(&z[i + 2 * k], sums[k]);
  }
  for (; i < z.size(); ++i) z[i] = model.net_input(x.row(first + i));
}

std::size_t count_errors(const Task& task, const Model& model, std::size_t rows, std::size_t enough) {
  const Cut cut = task.settings.cut();
  const auto is_misclassified = [cut](double z, double t) { return cut.fires(z) != (t > 0); };
  std::size_t errors = 0;
  for (std::size_t first = 0; first < rows && errors < enough; first += window)
    errors += std::popcount(wrong_rows(task, model, cut.threshold, first, rows, is_misclassified));
  return errors;
}

Mistakes::Mistakes(const Task& task, const Model& model, std::size_t rows) : windows_((rows + window - 1) / window) {
  const auto would_update = [&](double z, double t) { return perceptron::error(z, t, task.settings) != 0; };
  for (std::size_t i = 0; i < windows_.size(); ++i)
    size_ += std::popcount(windows_[i] = wrong_rows(task, model, 0, i * window, rows, would_update));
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
    const double* t = &task.signs[first];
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

[[gnu::noinline]] void add_errors(const Task& task, const Table& x, std::size_t first_input, const Model& model,
                                  std::size_t first_target, std::span<double> e, adaline::ErrorSums& sums) {
  net_inputs(x, model, first_input, e);
  const Targets y(task);
  Lanes plain{};
  for (std::size_t i = 0; i + 2 <= e.size(); i += 2) {
    const Lanes errors = y.of(load(&task.signs[first_target + i])) - load(&e[i]);
    store(&e[i], errors);
    plain += errors;
  }
  if (e.size() % 2 == 1) sums.plain += e.back() = task.target(first_target + e.size() - 1) - e.back();
  sums.plain += across(plain)[0];
  sums.squares += dot(e.data(), e.data(), e.size());
  for (std::size_t j = 0; j < x.width(); ++j) sums.times_x[j] += dot(e.data(), &x.column(j)[first_input], e.size());
}

adaline::ErrorSums sum_errors(const Task& task, const Model& model, std::size_t rows) {
  adaline::ErrorSums sums{std::vector<double>(task.x().width())};
  std::array<double, block> e;
  for (std::size_t first = 0; first < rows; first += block)
    add_errors(task, task.x(), first, model, first, {e.data(), std::min(block, rows - first)}, sums);
  return sums;
}

}  // namespace perceptron_lab
