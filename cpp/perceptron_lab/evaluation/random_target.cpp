#include "perceptron_lab/evaluation/random_target.hpp"

#include <cmath>
#include <utility>

#include "perceptron_lab/limits.hpp"
#include "perceptron_lab/numeric/random.hpp"
#include "perceptron_lab/prediction/regions.hpp"
#include "perceptron_lab/training/trainer.hpp"

namespace perceptron_lab {
namespace {

double coordinate(Random& random) { return 2 * random.uniform() - 1; }

Model random_line(Random& random) {
  const double x0 = coordinate(random);
  const double y0 = coordinate(random);
  const double x1 = coordinate(random);
  const double y1 = coordinate(random);
  return {{y1 - y0, x0 - x1}, x1 * y0 - x0 * y1};
}

Dataset labelled_points(const Model& target, std::size_t points, Random& random) {
  Dataset data{Table(points, 2), std::vector<std::uint8_t>(points)};
  for (std::size_t row = 0; row < points; ++row) {
    data.x.column(0)[row] = coordinate(random);
    data.x.column(1)[row] = coordinate(random);
    data.labels[row] = target.net_input(data.x.row(row)) > 0 ? 1 : 0;
  }
  return data;
}

// By the shoelace formula.
double area(const Polygon& polygon) {
  double twice = 0;
  for (std::size_t from = 0; from < polygon.size(); from += 2) {
    const std::size_t to = (from + 2) % polygon.size();
    twice += polygon[from] * polygon[to + 1] - polygon[to] * polygon[from + 1];
  }
  return std::abs(twice) / 2;
}

}  // namespace

// Of the four sums ±f ± g, the largest is the one with the signs of f and g. So the regions of those four are the
// pieces into which the two lines cut the square.
double disagreement(const Model& one, const Model& other) {
  Classifier pieces;
  pieces.models.resize(4);
  for (std::size_t piece = 0; piece < 4; ++piece) {
    Model& sum = pieces.models[piece] = scaled(one, piece < 2 ? -1 : 1);
    sum.add(piece % 2 == 0 ? -1 : 1, other);
  }
  const std::vector<Region> regions =
      decision_regions(pieces, {.through = std::vector<double>(2), .left = -1, .bottom = -1});
  double differing = 0;
  for (const std::size_t piece : {1U, 2U})
    for (const Polygon& polygon : regions[piece]) differing += area(polygon);
  return differing / 4;
}

Result<TargetTrial> random_target_trial(std::size_t points, std::uint32_t seed) {
  if (points < 2) return failure(Error::Code::missing_class);
  if (points > limits::scanned_rows) return failure(Error::Code::too_many_rows_to_scan);
  Random random(seed);
  TargetTrial trial;
  while (!trial.problem) {  // Points that are all of one class are refused, and everything is drawn again.
    trial.target = random_line(random);
    if (const auto problem = Problem::prepare(labelled_points(trial.target, points, random))) trial.problem = *problem;
  }

  Settings settings = settings_of(Textbook::classic, Rule::perceptron);
  settings.eta = 1;
  settings.order = Order::random_mistake;
  settings.seed = random.below(1U << 31);  // Its own, so that the choice of mistakes is independent of the points.
  Trainer trainer(*Task::create(trial.problem, std::move(settings)));
  while (!trainer.is_settled()) {
    trainer.advance(points);
    trial.updates += trainer.updates();
  }
  trial.learned = trainer.model();
  trial.disagreement = disagreement(trial.target, trial.learned);
  return trial;
}

}  // namespace perceptron_lab
