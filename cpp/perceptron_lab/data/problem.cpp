#include "perceptron_lab/data/problem.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <utility>

#include "perceptron_lab/limits.hpp"
#include "perceptron_lab/numeric/random.hpp"

namespace perceptron_lab {
namespace {

using ClassCounts = std::array<std::size_t, limits::classes>;

// Checks the data, and appends the encoder's products to it.
Result<void> widen(Dataset& data, const Encoder& encoder) {
  using enum Error::Code;
  const std::size_t rows = data.x.rows();
  if (auto shape = check_shape(rows, data.x.width() + encoder.products.size()); !shape) return shape;
  if (data.labels.size() != rows || (!data.joins_at.empty() && data.joins_at.size() != rows) ||
      (!encoder.products.empty() && data.x.width() < 2))
    return failure(mismatched_sizes);
  if (data.highest_label() >= limits::classes) return failure(too_many_classes);
  if (auto values = check_values(data.x); !values || encoder.products.empty()) return values;
  encoder.append_products(data.x);
  if (const auto values = check_values(data.x); !values) return failure(product_too_large, values.error().row);
  return {};
}

Result<void> check_classes(const Dataset& data) {
  const int highest = std::max<int>(1, data.highest_label());
  for (int label = 0; label <= highest; ++label)
    if (std::ranges::find(data.labels, label) == data.labels.end())
      return failure(Error::Code::missing_class, 0, label);
  return {};
}

// Draws the same share of each class from the rows that are there at the start, and always leaves one to train on.
std::vector<std::uint32_t> choose_test_rows(const Dataset& data, const Preparation& preparation) {
  std::vector<std::uint32_t> candidates;
  ClassCounts quota{};
  for (std::uint32_t row = 0; row < data.labels.size(); ++row) {
    if (data.joins_at[row] > 0) continue;
    candidates.push_back(row);
    ++quota[data.labels[row]];
  }
  for (std::size_t& count : quota)
    if (count > 0) count = std::min<std::size_t>(count - 1, std::lround(preparation.test_share * double(count)));
  Random(preparation.split_seed).shuffle(candidates);
  std::erase_if(candidates, [&](std::uint32_t row) {
    if (quota[data.labels[row]] == 0) return true;
    --quota[data.labels[row]];
    return false;
  });
  return candidates;
}

template <class Cell>
void reorder(std::span<Cell> cells, const std::vector<std::uint32_t>& order) {
  const std::vector<Cell> before(cells.begin(), cells.end());
  for (std::size_t i = 0; i < order.size(); ++i) cells[i] = before[order[i]];
}

}  // namespace

Result<Problem::Shared> Problem::prepare(Dataset data, const Preparation& preparation) {
  if (std::isnan(preparation.test_share) || preparation.test_share < 0 || preparation.test_share >= 1)
    return failure(Error::Code::bad_split);
  auto problem = std::make_shared<Problem>();
  problem->encoder_.products = preparation.products;
  if (const auto widened = widen(data, problem->encoder_); !widened) return std::unexpected(widened.error());
  if (const auto classes = check_classes(data); !classes) return std::unexpected(classes.error());
  problem->data_ = std::move(data);
  problem->arrange(preparation);
  // Fitted on the first epoch's rows alone: test rows must not leak in, and later ones must not rewrite the past.
  if (preparation.standardize) problem->encoder_.fit(problem->x(), problem->rows_in_epoch(0));
  problem->encoder_.standardize(problem->data_.x);
  return problem;
}

Result<Problem::Shared> Problem::continuing(Dataset data, Encoder encoder) {
  if (const auto widened = widen(data, encoder); !widened) return std::unexpected(widened.error());
  if (!encoder.sd.empty() && encoder.sd.size() != data.x.width()) return failure(Error::Code::mismatched_sizes);
  encoder.standardize(data.x);
  auto problem = std::make_shared<Problem>();
  problem->data_ = std::move(data);
  problem->encoder_ = std::move(encoder);
  problem->arrange({});
  return problem;
}

void Problem::arrange(const Preparation& preparation) {
  const std::size_t rows = training_rows_ = data_.x.rows();
  std::vector<std::uint32_t>& joins_at = data_.joins_at;
  if (joins_at.empty() && preparation.test_share == 0) return;

  joins_at.resize(rows);
  const std::uint32_t first_arrival = std::ranges::min(joins_at);  // An epoch needs a row, so the first come at once.
  for (std::uint32_t& epoch : joins_at)
    epoch = epoch == first_arrival ? 0 : std::min<std::uint32_t>(epoch, limits::epochs);
  for (const std::uint32_t row : choose_test_rows(data_, preparation)) {
    joins_at[row] = limits::epochs + 1;  // A test row is one that never arrives.
    --training_rows_;
  }

  // A counting sort by arrival, which keeps the given order among rows that arrive together.
  std::vector<std::uint32_t> place(std::ranges::max(joins_at) + 2);
  for (const std::uint32_t epoch : joins_at) ++place[epoch + 1];
  std::partial_sum(place.begin(), place.end(), place.begin());
  source_rows_.resize(rows);
  for (std::uint32_t row = 0; row < rows; ++row) source_rows_[place[joins_at[row]]++] = row;

  for (std::size_t j = 0; j < data_.x.width(); ++j) reorder(data_.x.column(j), source_rows_);
  reorder(std::span(data_.labels), source_rows_);
  reorder(std::span(joins_at), source_rows_);
}

std::size_t Problem::rows_in_epoch(std::size_t epoch) const {
  if (epoch >= last_arrival()) return training_rows_;
  return std::ranges::upper_bound(data_.joins_at, epoch) - data_.joins_at.begin();
}

const Table& Problem::samples() const { return samples_.width() > 0 ? samples_ : samples_ = x().transposed(); }

bool Problem::gather_moments(std::size_t rows) const {
  if (!moments_ || moments_->rows != rows) moments_.emplace(x(), rows);
  return moments_->gather(x());
}

const Moments& Problem::moments(std::size_t rows) const {
  while (!gather_moments(rows)) continue;
  return *moments_;  // NOLINT(bugprone-unchecked-optional-access): gathering made them.
}

}  // namespace perceptron_lab
