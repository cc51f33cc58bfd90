// Every fast path against the plain rules, applied to one sample after another.
#include <doctest/doctest.h>

#include <random>

#include "perceptron_lab/numeric/twister.hpp"
#include "perceptron_lab/rules/perceptron.hpp"
#include "perceptron_lab/training/scan.hpp"
#include "support.hpp"

using namespace perceptron_lab;
using namespace perceptron_lab::testing;

namespace {

// Tenths land exactly on the boundary, or one rounding away from it, which is where a fast path could go wrong.
Dataset tenths(std::size_t rows, std::size_t width, double unit = 1) {
  Random random(static_cast<std::uint32_t>(rows * width));
  Dataset data{Table(rows, width), std::vector<std::uint8_t>(rows)};
  for (std::size_t j = 0; j < width; ++j)
    for (double& cell : data.x.column(j)) cell = (random.below(7) - 3.0) / 10 * unit;
  for (std::size_t i = 0; i < rows; ++i)
    data.labels[i] = i < 2 ? i : static_cast<int>((data.x.row(i)[0] > 0) != (random.below(12) == 0));
  return data;
}

// On both sides of each width and length at which the code takes another path.
template <class Visit>
void for_each_shape(Visit visit) {
  for (const std::size_t width : {1, 2, 3, 12, 13, 30}) {
    for (const std::size_t rows : {2, 15, 16, 33, 100}) {
      INFO(rows, " rows of ", width);
      visit(rows, width);
    }
  }
  visit(17, 256);
  visit(531, 5);
}

std::size_t plain_errors(const Task& task, const Model& model) {
  std::size_t errors = 0;
  for (std::size_t row = 0; row < task.x().rows(); ++row)
    errors += task.settings.cut().fires(model.net_input(task.x().row(row))) != (task.signs[row] > 0) ? 1 : 0;
  return errors;
}

void plain_shuffle(std::vector<std::uint32_t>& items, Random& random) {
  for (auto count = static_cast<std::uint32_t>(items.size()); count > 1; --count)
    std::swap(items[count - 1], items[random.below(count)]);
}

// For runs that start from zeros.
struct PlainTrainer {
  const Task& task;
  const Settings& settings = task.settings;
  Random random{settings.seed};
  Model model{std::vector<double>(task.x().width())};
  Model pocket = model;
  std::vector<std::uint32_t> order{};
  std::size_t updates = 0;
  double squares = 0;

  void epoch() {
    for (auto row = static_cast<std::uint32_t>(order.size()); row < task.x().rows(); ++row) order.push_back(row);
    if (settings.order == Order::shuffle) plain_shuffle(order, random);
    updates = 0;
    squares = 0;
    if (settings.is_adaline()) {
      descend();
    } else {
      for (const std::uint32_t row : order) show(settings.order == Order::random_mistake ? drawn_mistake() : row);
    }
  }

  std::uint32_t drawn_mistake() {
    std::vector<std::uint32_t> wrong;
    for (const std::uint32_t row : order)
      if (perceptron::error(model.net_input(task.x().row(row)), task.signs[row], settings) != 0) wrong.push_back(row);
    return wrong.empty() ? 0 : wrong[random.below(static_cast<std::uint32_t>(wrong.size()))];
  }

  void show(std::uint32_t row) {
    if (!perceptron::learn(model, task.x().row(row), task.signs[row], settings)) return;
    ++updates;
    if (settings.rule != Rule::pocket || plain_errors(task, model) < plain_errors(task, pocket)) pocket = model;
  }

  void descend() {
    const std::size_t size = settings.rule == Rule::adaline_gd ? order.size() : settings.batch_size;
    for (std::size_t first = 0; first < order.size(); first += size, ++updates) {
      const auto batch = std::span(order).subspan(first, std::min(size, order.size() - first));
      adaline::ErrorSums sums{std::vector<double>(model.weights.size())};
      for (const std::uint32_t row : batch) {
        const double e = adaline::error(model, task.x().row(row), task.target(row));
        for (std::size_t j = 0; j < sums.times_x.size(); ++j) sums.times_x[j] += e * task.x().row(row)[j];
        sums.plain += e;
        sums.squares += e * e;
      }
      adaline::learn(model, sums, batch.size(), settings);
      squares += sums.squares;
    }
  }
};

// One trainer runs each epoch straight through, and one stops after a few samples or updates again and again.
void check_against_plain(const Task::Shared& task, std::size_t epochs = 3) {
  PlainTrainer plain{*task};
  Trainer straight(task);
  Trainer halting(task);
  Random stops(3);
  for (std::size_t epoch = 0; epoch < epochs; ++epoch) {
    plain.epoch();
    straight.advance(SIZE_MAX);
    while (halting.position().epoch == epoch) halting.advance(1 + stops.below(1 + stops.below(40)), 1 + stops.below(5));
    CHECK(straight.updates() == plain.updates);
    if (task->settings.is_adaline()) {
      CHECK(is_close(straight.model().weights, plain.model.weights, 1e-12));
      CHECK(is_close(straight.model().bias, plain.model.bias, 1e-12));
      CHECK(is_close(straight.squared_errors(), plain.squares, 1e-11));
    } else {
      CHECK(straight.model() == plain.model);
      CHECK(straight.answer() == plain.pocket);
    }
    CHECK(halting.model() == straight.model());
    CHECK(halting.answer() == straight.answer());
    CHECK(halting.updates() == straight.updates());
    CHECK(halting.squared_errors() == straight.squared_errors());
  }
}

}  // namespace

TEST_CASE("the perceptron's fast paths give the plain rule's bits") {
  for_each_shape([](std::size_t rows, std::size_t width) {
    for (const Textbook textbook : {Textbook::classic, Textbook::hagan, Textbook::raschka_2015}) {
      for (const Order order : {Order::given, Order::shuffle, Order::random_mistake}) {
        if (order == Order::random_mistake && rows > 33) continue;  // The plain way takes rows² steps.
        Settings settings = settings_of(textbook, textbook == Textbook::hagan ? Rule::pocket : Rule::perceptron);
        settings.eta = 0.1;
        settings.order = order;
        settings.use_bias = textbook != Textbook::raschka_2015;
        check_against_plain(task_of(tenths(rows, width), settings));
      }
    }
  });
}

// Around the ends of the ranges of both floats and doubles.
TEST_CASE("the perceptron's fast paths give the plain rule's bits where products vanish or are huge") {
  for (const double unit : {1e-170, 1e-160, 1e-44, 1e-22, 1e-19, 1e-12, 1e17, 1e19, 1e39, 1e100}) {
    for (const double eta : {1e-300, 1e-44, 1.0, 1e39}) {
      for (const std::size_t width : {2, 3, 13}) {
        INFO(width, " features in units of ", unit, " at a rate of ", eta);
        check_against_plain(task_of(tenths(50, width, unit), {.eta = eta, .use_bias = eta > 1, .init = Init::zeros}));
      }
    }
  }
}

TEST_CASE("the perceptron's fast paths give the plain rule's bits where floats cannot tell the rows apart") {
  for (const Order order : {Order::given, Order::shuffle}) {
    for (const std::size_t width : {2, 5}) {
      const Settings settings{.eta = 0.1, .init = Init::zeros, .order = order};
      Dataset offset = tenths(600, width, 1e-7);
      for (std::size_t j = 0; j < width; ++j)
        for (double& cell : offset.x.column(j)) cell += 1;
      check_against_plain(task_of(offset, settings));
      Dataset outlier = tenths(600, width);
      outlier.x.column(1)[300] = 999'999;
      check_against_plain(task_of(outlier, settings));
      check_against_plain(task_of(tenths(3000, width), settings));  // Rounding errors have time to add up.
    }
  }
}

TEST_CASE("a perceptron that changes its way through large data gives the plain rule's bits") {
  check_against_plain(task_of(tenths(50'001, 9), {.eta = 0.1, .init = Init::zeros}), 1);
}

TEST_CASE("an outlier is counted by its exact net input") {
  Dataset data = tenths(100, 2);
  data.x.column(0)[1] = 1e9 + 33;  // As floats, these two add up to 64.
  data.x.column(1)[1] = -1e9 - 31;
  const Task::Shared task = task_of(data, {});
  const Model model{{1, 1}, -20};
  CHECK(count_errors(*task, model, 100) == plain_errors(*task, model));
}

TEST_CASE("runs for different classes can take turns with one problem") {
  const Problem::Shared problem = Problem::prepare(tenths(100, 2)).value();
  const Task::Shared low = Task::create(problem, {.init = Init::zeros}, 0).value();
  const Task::Shared high = Task::create(problem, {.init = Init::zeros}, 1).value();
  for (const Task::Shared& task : {low, high, low}) check_against_plain(task);
}

TEST_CASE("Adaline's fast paths follow the plain rule, and give the same bits wherever they are stopped") {
  for_each_shape([](std::size_t rows, std::size_t width) {
    for (const std::size_t batch_size : {1, 2, 7}) {
      for (const Textbook textbook : {Textbook::raschka_2022, Textbook::classic}) {
        Settings settings = settings_of(textbook, Rule::adaline_sgd);
        settings.init = Init::zeros;
        settings.batch_size = batch_size;
        settings.use_bias = (rows + batch_size) % 3 != 0;
        settings.order = batch_size < rows ? settings.order : Order::given;
        check_against_plain(task_of(tenths(rows, width), settings));
      }
    }
    check_against_plain(task_of(tenths(rows, width), {.rule = Rule::adaline_gd, .init = Init::zeros}));
  });
}

TEST_CASE("the formula for an epoch follows the plain rule, whether descent is slow, quick or forgetful") {
  for (const std::size_t width : {1, 2, 3, 12}) {
    for (const double eta : {1e-9, 1e-3, 0.9}) {
      INFO(width, " features at a rate of ", eta);
      Settings settings = settings_of(width == 3 ? Textbook::hagan : Textbook::classic, Rule::adaline_sgd);
      settings.eta = eta;
      settings.use_bias = width != 1;
      check_against_plain(task_of(tenths(width == 2 ? 1501 : 203, width), settings), 4 + width / 2);
    }
  }
}

TEST_CASE("the formula for an epoch keeps the digits of a loss that falls to nothing") {
  Dataset data = tenths(300, 2);
  for (std::size_t row = 0; row < 300; ++row) data.x.column(0)[row] = data.labels[row] == 1 ? 1 : -1;
  Settings settings = settings_of(Textbook::classic, Rule::adaline_sgd);
  settings.eta = 0.003;
  for (double& cell : data.x.column(1)) cell *= 5;
  const Task::Shared task = task_of(data, settings);
  PlainTrainer plain{*task};
  Trainer trainer(task);
  for (int epoch = 0; epoch < 20; ++epoch) {
    plain.epoch();
    trainer.advance(SIZE_MAX);
    CHECK(is_close(trainer.squared_errors() / plain.squares, 1, 1e-6));
  }
  CHECK(plain.squares < 1e-10);
}

TEST_CASE("the formula for an epoch takes in rows that arrive late") {
  Dataset late = tenths(400, 2);
  late.joins_at.resize(300);
  late.joins_at.resize(400, 5);
  Settings settings = settings_of(Textbook::classic, Rule::adaline_sgd);
  settings.epochs = 10;
  const Task::Shared task = task_of(late, settings);
  Run run(task);
  run.finish();
  Model plain{{0, 0}};
  for (std::size_t epoch = 0; epoch < 10; ++epoch) {
    for (std::size_t row = 0; row < (epoch < 5 ? 300U : 400U); ++row)
      adaline::learn(plain, task->x().row(row), task->target(row), settings);
    CHECK(is_close(run.model_after(epoch + 1).weights, plain.weights, 1e-12));
  }
}

TEST_CASE("a table is the same by rows and by columns, at every odd and even size") {
  for (const std::size_t rows : {1, 2, 3, 128, 129, 130, 257}) {
    for (const std::size_t width : {1, 2, 3, 6}) {
      std::vector<double> cells(rows * width);
      std::ranges::generate(cells, [next = 1]() mutable { return next++; });
      const Table table = Table::from_rows(cells, width);
      const Table turned = table.transposed();
      std::size_t misplaced = 0;
      for (std::size_t i = 0; i < cells.size(); ++i)
        if (table.row(i / width)[i % width] != cells[i] || turned.column(i / width)[i % width] != cells[i]) ++misplaced;
      CHECK(misplaced == 0);
      CHECK(table.to_rows() == cells);
    }
  }
}

TEST_CASE("shuffled data that is fetched a piece at a time gives the same runs") {
  for (const Rule rule : {Rule::perceptron, Rule::adaline_sgd})
    for (const std::size_t batch_size : {1, 100})
      check_against_plain(
          task_of(tenths(1601, 251),
                  {.rule = rule, .batch_size = batch_size, .init = Init::zeros, .order = Order::shuffle}),
          1);
}

TEST_CASE("errors and losses are those of one row after another") {
  for_each_shape([](std::size_t rows, std::size_t width) {
    for (const Rule rule : {Rule::perceptron, Rule::adaline_gd}) {
      for (const Textbook textbook : {Textbook::raschka_2022, Textbook::classic}) {
        const Task::Shared task = task_of(tenths(rows, width), settings_of(textbook, rule));
        const Model model{std::vector<double>(width, 1), task->settings.cut().threshold};
        double criterion = 0;
        for (std::size_t row = 0; row < rows; ++row)
          criterion += perceptron::criterion(model.net_input(task->x().row(row)), task->signs[row]);
        CHECK(count_errors(*task, model, rows) == plain_errors(*task, model));
        CHECK(mean_criterion(*task, model, rows) == criterion / double(rows));
      }
    }
  });
}

TEST_CASE("the twister gives the numbers of std::mt19937") {
  for (const std::uint32_t seed : {0U, 1U, UINT32_MAX}) {
    std::vector<std::uint32_t> ours(2000);
    std::vector<std::uint32_t> standard(ours.size());
    std::ranges::generate(ours, Twister(seed));
    std::ranges::generate(standard, std::mt19937(seed));
    CHECK(ours == standard);
  }
}

TEST_CASE("a shuffle makes the swaps of one draw after another, and uses no more draws") {
  for (const std::size_t size : {0, 1, 2, 3, 64, 65, 5000}) {
    std::vector<std::uint32_t> fast(size);
    std::ranges::generate(fast, [next = 0]() mutable { return next++; });
    std::vector<std::uint32_t> plain = fast;
    Random ours(9);
    Random theirs(9);
    ours.shuffle(fast);
    plain_shuffle(plain, theirs);
    CHECK(fast == plain);
    CHECK(ours.uniform() == theirs.uniform());
  }
}
