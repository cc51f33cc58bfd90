#include "perceptron_lab/training/scan.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "perceptron_lab/numeric/lanes.hpp"
#include "perceptron_lab/rules/perceptron.hpp"

namespace perceptron_lab {
namespace {

constexpr std::size_t block = 256;  // rows whose net inputs stay in the fastest cache
constexpr std::size_t group = 8;    // rows in flight: enough independent sums to keep the processor busy
using Group = std::array<Lanes, group / 2>;

[[gnu::always_inline]] inline Group group_net_inputs(const Table& x, const Model& model, std::size_t first) {
  Group z;
  const double* cells = x.column(0).data() + first;
  for (std::size_t k = 0; k < z.size(); ++k) z[k] = load(cells + 2 * k) * model.weights[0];
  for (std::size_t j = 1; j < x.width(); ++j) {
    cells += x.rows();
    for (std::size_t k = 0; k < z.size(); ++k) z[k] += load(cells + 2 * k) * model.weights[j];
  }
  for (Lanes& lanes : z) lanes += model.bias;
  return z;
}

// Calls visit(first, z) with the net inputs of one block of rows after another, for as long as it returns true.
template <class Visit>
void for_each_block(const Task& task, const Model& model, std::size_t rows, Visit visit) {
  std::array<double, block> buffer;
  for (std::size_t first = 0; first < rows; first += buffer.size()) {
    const std::span<double> z(buffer.data(), std::min(buffer.size(), rows - first));
    net_inputs(task.x(), model, first, z);
    if (!visit(first, z)) return;
  }
}

}  // namespace

void net_inputs(const Table& x, const Model& model, std::size_t first, std::span<double> z) {
  std::size_t i = 0;
  for (; i + group <= z.size(); i += group) {
    const Group sums = group_net_inputs(x, model, first + i);
    for (std::size_t k = 0; k < sums.size(); ++k) store(&z[i + 2 * k], sums[k]);
  }
  for (; i < z.size(); ++i) z[i] = model.net_input(x.row(first + i));
}

std::size_t next_suspect(const Task& task, const Model& model, std::size_t first, std::size_t stop) {
  const Table& x = task.x();
  const double* t = task.signs.data();
  std::size_t row = first;
  for (; row + group <= stop; row += group) {
    const Group z = group_net_inputs(x, model, row);
    auto clear = z[0] * load(t + row) > 0;
    for (std::size_t k = 1; k < z.size(); ++k) clear &= z[k] * load(t + row + 2 * k) > 0;
    if ((clear[0] & clear[1]) == 0) break;
  }
  while (row < stop && t[row] * model.net_input(x.row(row)) > 0) ++row;
  return row;
}

std::size_t count_errors(const Task& task, const Model& model, std::size_t rows, std::size_t enough) {
  const Cut cut = task.settings.cut();
  std::size_t errors = 0;
  for_each_block(task, model, rows, [&](std::size_t first, std::span<const double> z) {
    for (std::size_t i = 0; i < z.size(); ++i) errors += cut.fires(z[i]) != (task.signs[first + i] > 0) ? 1 : 0;
    return errors < enough;
  });
  return errors;
}

double mean_criterion(const Task& task, const Model& model, std::size_t rows) {
  double sum = 0;
  for_each_block(task, model, rows, [&](std::size_t first, std::span<const double> z) {
    for (std::size_t i = 0; i < z.size(); ++i)
      sum += std::isnan(z[i]) ? z[i] : perceptron::criterion(z[i], task.signs[first + i]);
    return true;
  });
  return sum / static_cast<double>(rows);
}

void add_errors(const Task& task, const Table& x, std::size_t first_input, const Model& model, std::size_t first_target,
                std::span<double> e, adaline::ErrorSums& sums) {
  net_inputs(x, model, first_input, e);
  double plain = 0;
  for (std::size_t i = 0; i < e.size(); ++i) plain += e[i] = task.target(first_target + i) - e[i];
  sums.plain += plain;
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
