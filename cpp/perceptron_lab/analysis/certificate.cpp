#include "perceptron_lab/analysis/certificate.hpp"

#include <algorithm>
#include <cmath>

#include "perceptron_lab/numeric/lanes.hpp"

namespace perceptron_lab {
namespace {

constexpr double half_ulp = 0x1p-53;

// How far a member's cell may be from the number that was meant. Standardizing keeps the error of the original.
double cell_noise(const Problem& problem, const Support& support, std::size_t member, std::size_t column) {
  const Encoder& encoder = problem.encoder();
  double size = std::abs(support.cell(member, column));
  if (!encoder.sd.empty() && encoder.sd[column] > 0)
    size = 3 * size + std::abs(encoder.mean[column]) / encoder.sd[column] * support.goal().scale[column];
  const bool is_product = column + encoder.products.size() >= problem.x().width();
  return (is_product ? 3 : 1) * half_ulp * size;
}

// Whether Σα·t·x = 0 in every column, over the members whose α is above `floor`. Rows are measured from `centre`.
bool cancels(const Problem& problem, const Support& support, std::size_t centre, double floor) {
  double worst = 0;
  double allowed = 32 * half_ulp;
  for (std::size_t j = 0; j < problem.x().width(); ++j) {
    double sum = 0;
    double size = 0;
    double noise = 0;
    for (std::size_t k = 0; k < support.rows().size(); ++k) {
      const double multiplier = support.multipliers()[k];
      if (multiplier <= floor) continue;
      const double term = multiplier * support.sign(k) * (support.cell(k, j) - support.cell(centre, j));
      sum += term;
      size += std::abs(term);
      noise += multiplier * cell_noise(problem, support, k, j);
    }
    if (!std::isfinite(size)) return false;
    if (size == 0) continue;
    worst = std::max(worst, std::abs(sum) / size);
    allowed += 2 * noise / size;
  }
  // However coarse the numbers are, terms that all point one way do not cancel.
  return worst <= std::min(allowed, 0.25);
}

}  // namespace

Inspection inspect(const Problem& problem, const Support& support, std::size_t first, std::size_t count) {
  const Table& x = problem.x();
  const std::size_t width = x.width();
  std::vector<double> sums(2 * count);  // For each row, w·(x − anchor) and the size of its terms.
  double* sum = sums.data();
  for (std::size_t j = 0; j < width; ++j) {
    const double* cells = x.column(j).data() + first;
    const double scale = support.goal().scale[j];
    const double anchor = support.cell(0, j);
    const double weight = support.weights()[j];
    for (std::size_t i = 0; i < count; ++i) {
      const double term = weight * (cells[i] * scale - anchor);
      store(sum + 2 * i, load(sum + 2 * i) + Lanes{term, std::abs(term)});
    }
  }

  Inspection found{0, HUGE_VAL, HUGE_VAL};
  const double height = support.goal().height;
  const double anchor_sign = support.sign(0);
  const double rounding = static_cast<double>(width + 8) * half_ulp;
  const std::uint8_t* labels = problem.labels().data() + first;
  for (std::size_t i = 0; i < count; ++i) {
    const double margin = support.goal().sign_of(labels[i]) * (anchor_sign + sum[2 * i] / height);
    const double error = rounding * sum[2 * i + 1] / height;
    found.clearance = std::isfinite(error) ? std::min(found.clearance, margin - error) : -HUGE_VAL;
    if (margin + error < found.worst) found = {static_cast<std::uint32_t>(first + i), margin + error, found.clearance};
  }
  return found;
}

double data_error_bound(const Problem& problem, const Support& support) {
  double sum = 0;
  for (std::size_t j = 0; j < problem.x().width(); ++j)
    sum += std::abs(support.weights()[j]) * cell_noise(problem, support, 0, j);
  return sum / support.goal().height;
}

std::vector<std::uint32_t> proof_of_overlap(const Problem& problem, const Support& support) {
  const std::vector<double>& multipliers = support.multipliers();
  const std::size_t largest = std::ranges::max_element(multipliers) - multipliers.begin();
  std::vector<std::uint32_t> rows;
  // A tiny multiplier is mostly rounding, so the proof is tried without those first.
  for (const double share : {1e-6, 1e-10, 1e-14, 0.0}) {
    const double floor = share * multipliers[largest];
    if (!cancels(problem, support, support.sign(0) == 0 ? 0 : largest, floor)) continue;
    double balance = 0;  // Σα·t, which is 0 if both classes weigh the same.
    for (std::size_t k = 0; k < multipliers.size(); ++k) {
      if (multipliers[k] <= floor) continue;
      rows.push_back(support.rows()[k]);
      balance += multipliers[k] * support.sign(k);
    }
    if (support.sign(0) != 0 && std::abs(balance) > multipliers[largest] / 2) rows.clear();
    break;
  }
  return rows;
}

}  // namespace perceptron_lab
