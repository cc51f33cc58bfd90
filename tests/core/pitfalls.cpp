// Faults that users have met in other tools of this kind.
#include <doctest/doctest.h>

#include "perceptron_lab/analysis/learning_rate.hpp"
#include "perceptron_lab/prediction/assessment.hpp"
#include "perceptron_lab/prediction/regions.hpp"
#include "perceptron_lab/training/verdict.hpp"
#include "support.hpp"

namespace perceptron_lab::testing {
namespace {

using Counts = std::vector<std::uint32_t>;

Settings plain(std::size_t epochs, Rule rule = Rule::perceptron, double eta = 0.5) {
  Settings settings = settings_of(Textbook::raschka_2015, rule);
  settings.eta = eta;
  settings.epochs = epochs;
  return settings;
}

Classifier classifier_of(const Run& run) {
  return {run.task().problem->encoder(), {run.model()}, run.task().settings.cut()};
}

const Plane plane{.through = {0, 0}, .left = -5, .right = 5, .bottom = -5, .top = 5};

// The area of each class's straight region, by the shoelace formula.
std::vector<double> areas(const Run& run, const Plane& shown = plane) {
  std::vector<double> found;
  for (const Region& region : decision_regions(classifier_of(run), shown)) {
    double twice = 0;
    for (const Polygon& p : region)
      for (std::size_t k = 0; k < p.size(); k += 2)
        twice += p[k] * p[(k + 3) % p.size()] - p[(k + 2) % p.size()] * p[k + 1];
    found.push_back(std::abs(twice) / 2);
  }
  return found;
}

TEST_CASE("updates and misclassified samples are counted apart") {
  const Run run = train(points({{1, 1, 0}, {1, 2, 0}, {2, 1, 0}, {4, 4, 1}}), plain(4)).value();
  CHECK(run.history().updates == Counts{2, 4, 2, 0});
  CHECK(run.history().errors == Counts{3, 3, 0, 0});
}

TEST_CASE("training, counts and shading share one tie rule") {
  const Dataset data = points({{-1, -2, 0}, {2, 1, 1}});
  CHECK(train(data, plain(1))->model() == Model{{1, 2}, -1});
  for (const Update update : {Update::error, Update::margin}) {
    const Run ties = train(data, {.epochs = 0, .init = Init::zeros, .update = update}).value();
    const std::uint32_t loser = update == Update::error ? 0 : 1;
    CHECK(assess(classifier_of(ties), *ties.task().problem, 0).misclassified == Counts{loser});
    CHECK(areas(ties)[1 - loser] == 100);
    CHECK(areas(ties)[loser] == 0);
  }
}

TEST_CASE("a run that is out of epochs is unfinished") {
  const Dataset data = points({{10, 0, 0}, {11, 0, 1}});
  CHECK(judge(train(data, plain(100)).value()).status == Status::unfinished);
  CHECK(judge(train(data, plain(200)).value()).converged_at.value_or(0) == 123);
}

TEST_CASE("overflow keeps the finite part of the run, a picture, and advice that rounds down") {
  const Dataset data = points({{150, 40, 0}, {160, 50, 0}, {180, 80, 1}, {190, 90, 1}});
  const Run run = train(data, plain(200, Rule::adaline_gd, 0.01)).value();
  CHECK(judge(run).status == Status::diverged);
  CHECK(std::round(run.history().loss[1]) == 48682);
  CHECK(std::isfinite(run.history().loss.back()));
  CHECK(is_close(areas(run)[0] + areas(run)[1], 100));
  CHECK(advise_rate(run.task()).quoted == 1.48e-5);
}

TEST_CASE("a constant column becomes 0, and drops out of the equation") {
  const Run run = train(points({{1, 0.1, 0}, {2, 0.1, 0}, {6, 0.1, 1}}), {}, {.standardize = true}).value();
  CHECK(std::ranges::count(run.task().x().column(1), 0.0) == 3);
  CHECK(boundary_equation(classifier_of(run), plane).form == Equation::Form::vertical);
}

TEST_CASE("Adaline's line and its colours lie halfway between the targets") {
  const Dataset data = points({{1, 0, 0}, {1, 2, 0}, {3, 0, 1}, {3, 2, 1}});
  const Run run = train(data, {.rule = Rule::adaline_gd, .eta = 0.05, .epochs = 3000}).value();
  const Equation equation = boundary_equation(classifier_of(run), plane);
  CHECK(equation.form == Equation::Form::vertical);
  CHECK(is_close(equation.intercept, 2));
  CHECK(is_close(areas(run), {70, 30}));
}

TEST_CASE("a vertical line needs no division by zero") {
  const Run run = train(points({{-2, 0, 0}, {2, 0, 1}}), plain(10)).value();
  const Equation equation = boundary_equation(classifier_of(run), plane);
  CHECK(equation.form == Equation::Form::vertical);
  CHECK(equation.intercept == 0.5);
  CHECK(is_close(areas(run), {55, 45}));
}

TEST_CASE("with no line at all there is one colour") {
  const Run run = train(points({{1, 1, 0}, {1, 1, 1}}), plain(10)).value();
  CHECK(boundary_equation(classifier_of(run), plane).form == Equation::Form::none);
  CHECK(is_close(areas(run), {0, 100}));
}

TEST_CASE("the equation is in the data's own units, for wide and narrow ranges alike") {
  for (const Dataset& data : {points({{20'000, 1000, 0}, {480'000, 9000, 1}}),
                              points({{0.001, 0.002, 0}, {0.002, 0.001, 0}, {0.004, 0.005, 1}})}) {
    const Classifier classifier = classifier_of(train(data, plain(10), {.standardize = true}).value());
    const Equation equation = boundary_equation(classifier, plane);
    REQUIRE(equation.form == Equation::Form::sloped);
    for (const double x : data.x.column(0)) {
      const Table on_line = Table::from_rows(std::vector{x, equation.slope * x + equation.intercept}, 2);
      CHECK(is_close(net_inputs(classifier.models[0], classifier.encoder.encode(on_line))[0], 0));
    }
  }
}

TEST_CASE("a slice shows the features that are not plotted at the values given") {
  const Settings by_hand{.epochs = 0, .init = Init::given, .start = {{1, 0, -1}, 0}};
  const Run run = train(points({{1, 1, 0, 0}, {1, 1, 9, 1}}), by_hand).value();
  Plane slice = plane;
  slice.through = {1, 1, 4};
  CHECK(boundary_equation(classifier_of(run), slice).intercept == 4);
  CHECK(is_close(areas(run, slice), {90, 10}));
}

}  // namespace
}  // namespace perceptron_lab::testing
