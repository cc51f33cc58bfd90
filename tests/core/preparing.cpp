#include <doctest/doctest.h>

#include <array>
#include <cmath>

#include "perceptron_lab/data/measured.hpp"
#include "perceptron_lab/data/problem_builder.hpp"

namespace perceptron_lab::testing {
namespace {

constexpr std::size_t rows = 60'001;
constexpr std::size_t width = 9;  // so that every stage takes several slices

double cell(std::size_t row, std::size_t column) { return double((row * 31 + column * column) % 1009); }

Dataset large_data() {
  Dataset data{Table(rows, width), std::vector<std::uint8_t>(rows)};
  for (std::size_t i = 0; i < rows; ++i) {
    for (std::size_t j = 0; j < width; ++j) data.x.column(j)[i] = cell(i, j);
    data.labels[i] = i % 3 == 0 ? 1 : 0;
  }
  return data;
}

}  // namespace

TEST_CASE("a problem that is built in slices has every row split, widened and standardized") {
  ProblemBuilder builder(large_data(), {.standardize = true, .products = {Product::x1x2}, .test_share = 0.25});
  std::size_t pauses = 0;
  while (!builder.advance()) ++pauses;
  CHECK(pauses >= 6);
  const Problem::Shared problem = builder.result().value();
  CHECK(problem->training_rows() == 45'001);

  std::size_t wrong = 0;
  for (std::size_t j = 0; j <= width; ++j) {
    const auto given = [&](std::size_t row) {
      const std::size_t source = problem->source_row(row);
      return j < width ? cell(source, j) : cell(source, 0) * cell(source, 1);
    };
    double sum = 0;
    for (std::size_t i = 0; i < problem->training_rows(); ++i) sum += given(i);
    const double mean = sum / 45'001;
    double squares = 0;
    for (std::size_t i = 0; i < problem->training_rows(); ++i) squares += (given(i) - mean) * (given(i) - mean);
    const double sd = std::sqrt(squares / 45'001);
    for (std::size_t i = 0; i < rows; ++i) wrong += problem->x().column(j)[i] == (given(i) - mean) / sd ? 0 : 1;
  }
  for (std::size_t i = 0; i < rows; ++i)
    wrong += problem->labels()[i] == (problem->source_row(i) % 3 == 0 ? 1 : 0) ? 0 : 1;
  CHECK(wrong == 0);
}

TEST_CASE("the first bad cell in reading order is named, whichever slice it is in") {
  Dataset data = large_data();
  data.x.column(0)[5] = 1e60;  // Its square is too large, but that is found later.
  data.x.column(0)[rows - 1] = data.x.column(7)[40'000] = data.x.column(8)[40'000] = NAN;
  const Error error = Problem::prepare(data, {.products = {Product::x1_squared}}).error();
  CHECK(error.code == Error::Code::bad_value);
  CHECK(error.row == 40'000);
  CHECK(error.column == 7);
}

TEST_CASE("a row is the same before, during and after the gathering of samples") {
  const Problem::Shared problem = Problem::prepare(large_data()).value();
  std::size_t slices = 0;
  std::size_t wrong = 0;
  const auto compare = [&] {
    for (std::size_t i = 0; i < rows; ++i) wrong += problem->row(i)[i % width] == cell(i, i % width) ? 0 : 1;
  };
  for (compare(); !problem->gather_samples(); compare()) ++slices;
  compare();
  CHECK(slices == 2);
  CHECK(wrong == 0);
}

TEST_CASE("a selection merges labels, and leaves out other classes and gaps in its own columns") {
  const std::array<std::array<double, 3>, 5> table{{{1, NAN, 10}, {2, 0, 20}, {3, 0, NAN}, {4, 0, 40}, {10, 0, 10}}};
  const std::array<std::size_t, 5> labels{300, 7, 0, 0, 2};
  Selector selector({2, 0});
  selector.add_class({2, 300});
  selector.add_class({0});
  for (std::size_t i = 0; i < table.size(); ++i) selector.read({table[i].data(), 1}, labels[i]);
  const Selection used = selector.finish();
  CHECK(used.rows == std::vector<std::uint32_t>{0, 3, 4});
  CHECK(used.labels == std::vector<std::uint8_t>{0, 1, 0});
  CHECK(used.least == std::vector<double>{10, 1});
  CHECK(used.most == std::vector<double>{40, 10});
  CHECK(used.mean == std::vector<double>{20, 5});

  const Dataset flowers = subset(iris(), std::array<std::uint8_t, 2>{2, 0}, std::array<std::size_t, 1>{2});
  CHECK(flowers.labels.size() == 100);
  CHECK(flowers.labels.front() == 1);
  CHECK(flowers.x.column(0).back() == 5.1);
}

TEST_CASE("features need standardizing if one rate cannot suit them all") {
  const auto needs = [](std::vector<double> mean, std::vector<double> sd) {
    return needs_standardizing({{}, std::move(mean), std::move(sd)});
  };
  CHECK(!needs({5, 3}, {0.6, 1.4}));
  CHECK(!needs({0, 1e6}, {1, 0}));  // A constant column does not count.
  CHECK(needs({0, 0}, {1, 0.09}));
  CHECK(needs({0, 11}, {1, 1}));
  CHECK(needs({0, 0}, {21, 21}));
  CHECK(needs({0, 0}, {0.04, 0.04}));
}

}  // namespace perceptron_lab::testing
