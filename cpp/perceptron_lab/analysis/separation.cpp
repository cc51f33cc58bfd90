#include "perceptron_lab/analysis/separation.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "perceptron_lab/analysis/certificate.hpp"
#include "perceptron_lab/numeric/scaling.hpp"

namespace perceptron_lab {

constexpr std::size_t block = 1024;  // rows, of which the worst enters the support

SeparationSearch::SeparationSearch(Problem::Shared problem, bool use_bias, std::uint8_t high_class)
    : problem_(std::move(problem)), use_bias_(use_bias), high_class_(high_class), squares_(problem_->training_rows()) {}

void SeparationSearch::survey_column() {
  const std::size_t j = scale_.size();
  const auto column = problem_->x().column(j).first(squares_.size());
  const ColumnSummary summary = summarize(column);
  const double spread = summary.spread + (use_bias_ ? 0 : std::abs(summary.mean));
  scale_.resize(j + 1);
  scale_[j] = spread > 0 ? unit_scale(spread) : 0;
  widest_spread_ = std::max(widest_spread_, spread);
  double longest = 0;
  for (std::size_t i = 0; i < column.size(); ++i) longest = std::max(longest, squares_[i] += column[i] * column[i]);
  if (scale_.size() < problem_->x().width()) return;
  result_.radius = std::sqrt(longest + (use_bias_ ? 1 : 0));
  begin(Stage::decide);
}

void SeparationSearch::begin(Stage stage) {
  stage_ = stage;
  Support::Goal goal{use_bias_ ? Bias::free : Bias::none, 1, scale_, 1e-13, high_class_};
  std::uint32_t first_row = 0;
  if (stage != Stage::decide) {
    // Distances are wanted in the data's own units. A low height keeps the weights finite where those are tiny.
    std::ranges::fill(goal.scale, 1);
    goal.height = std::min(1.0, widest_spread_);
    goal.tolerance = 0;
    if (stage == Stage::street) goal.bias = Bias::free;
    if (stage == Stage::margin && use_bias_) goal.bias = Bias::counted;
    const std::vector<double>& multipliers = support_->multipliers();
    first_row = support_->rows()[std::ranges::max_element(multipliers) - multipliers.begin()];
  }
  support_ = std::make_unique<Support>(*problem_, std::move(goal), first_row);
  passes_ = satisfied_rows_ = 0;
}

void SeparationSearch::inspect_block() {
  const std::size_t rows = problem_->training_rows();
  const std::size_t count = std::min(block, rows - next_row_);
  const Inspection found = inspect(*problem_, *support_, next_row_, count);
  next_row_ = (next_row_ + count) % rows;
  if (next_row_ == 0) ++passes_;

  if (satisfied_rows_ == 0) worst_ = clearance_ = HUGE_VAL;
  worst_ = std::min(worst_, found.worst);
  clearance_ = std::min(clearance_, found.clearance);
  satisfied_rows_ += count;
  if (found.worst < 1 - 1e-11 && support_->enter(found.worst_row)) satisfied_rows_ = 0;

  // Only rounding could make the method cycle for this long.
  const bool cycling = passes_ > 100 * (scale_.size() + 2);
  if (satisfied_rows_ >= rows || support_->is_contradictory() || cycling) conclude();
}

void SeparationSearch::decide() {
  if (satisfied_rows_ >= problem_->training_rows() && clearance_ > data_error_bound(*problem_, *support_)) {
    result_.separable = Separable::yes;
    return;
  }
  result_.rows = proof_of_overlap(*problem_, *support_);
  if (!result_.rows.empty()) result_.separable = Separable::no;
}

void SeparationSearch::conclude() {
  // Where scaled columns leave it open, as an outlier can make them, the data's own units are tried.
  if (result_.separable == Separable::undecided && (use_bias_ || stage_ != Stage::street)) decide();

  const Support& support = *support_;
  const double height = support.goal().height;
  const double norm = length({length(support.weights()), support.bias()});
  const bool is_shortest = satisfied_rows_ >= problem_->training_rows() && worst_ > 1 - 1e-6 && clearance_ > 0;
  if (stage_ == Stage::street && is_shortest) {
    result_.gap = 2 * height / norm;
    result_.street = {support.weights(), support.sign(0)};
    for (std::size_t j = 0; j < scale_.size(); ++j)
      result_.street.bias -= (result_.street.weights[j] /= height) * support.cell(0, j);
    if (result_.separable != Separable::no) result_.rows = support.rows();
  }
  if (stage_ == Stage::margin && is_shortest) {
    result_.margin = height / norm;
    result_.mistake_bound = (result_.radius / result_.margin) * (result_.radius / result_.margin);
  }

  if (stage_ != Stage::margin && result_.separable != Separable::no) {
    begin(stage_ == Stage::decide ? Stage::street : Stage::margin);
    return;
  }
  stage_ = Stage::ended;
  for (std::uint32_t& row : result_.rows) row = problem_->source_row(row);
  if (result_.separable == Separable::yes) return;
  result_.gap = result_.margin = result_.mistake_bound = 0;
  if (result_.separable == Separable::undecided) result_.rows.clear();
}

bool SeparationSearch::advance() {
  const std::size_t width = problem_->x().width();
  for (std::size_t work = 0; work < 300'000 && stage_ != Stage::ended;) {
    if (stage_ == Stage::survey) {
      survey_column();
      work += 3 * squares_.size();
    } else {
      inspect_block();
      work += (width + 4) * (block + 4 * width);
    }
  }
  return stage_ == Stage::ended;
}

}  // namespace perceptron_lab
