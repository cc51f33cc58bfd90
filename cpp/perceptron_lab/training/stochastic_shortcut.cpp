#include "perceptron_lab/training/stochastic_shortcut.hpp"

#include <algorithm>
#include <utility>

#include "perceptron_lab/training/window.hpp"

namespace perceptron_lab {
namespace {

// Each sample waits for the weights that the one before it leaves, so what counts is the length of that chain. With two
// features it can stay in registers, and is two additions to find e, a product and a sum to move, and a product again.
[[gnu::noinline]] void descend_in_plane(const Task& task, Model& model, const Stretch stretch, double& squares) {
  const double* cells = task.problem->samples().column(0).data();
  const double* signs = task.signs.data();
  const Targets y(task);
  const double rate = adaline::rate(task.settings, 1);
  const double bias_rate = task.settings.use_bias ? rate : 0;
  double w1 = model.weights[0];
  double w2 = model.weights[1];
  double b = model.bias;
  double sum = squares;
  for (std::size_t sample = stretch.first; sample < stretch.stop; ++sample) {
    const std::size_t row = stretch.row(sample);
    const double x1 = cells[2 * row];
    const double x2 = cells[2 * row + 1];
    const double e = y.of(signs[row]) - b - x1 * w1 - x2 * w2;
    w1 += e * (rate * x1);
    w2 += e * (rate * x2);
    b += e * bias_rate;
    sum += e * e;
  }
  model.weights[0] = w1;
  model.weights[1] = w2;
  model.bias = b;
  squares = sum;
}

// The numbers that go with the last two cells of a sample in Problem::samples.
Lanes last_pair(const std::vector<double>& numbers) {
  return numbers.size() % 2 == 0 ? load(&numbers[numbers.size() - 2]) : Lanes{numbers.back(), 0};
}

// Adds u·x to `moved` and u to `moved_bias` for each sample, in the same loop that finds the next one's net input.
// If `stochastic`, those are the model's own weights and bias, and u is the rule's step. If not, u is e.
template <bool stochastic>
[[gnu::noinline]] void add_up(const Task& task, const Model& model, const Stretch stretch, std::vector<double>& moved,
                              double& moved_bias, double& squares) {
  const Table& samples = task.problem->samples();
  const double* cells = samples.column(0).data();
  const double* signs = task.signs.data();
  const double* w = model.weights.data();
  double* sums = moved.data();
  const std::size_t last = samples.rows() - 2;
  const Targets y(task);
  const double rate = stochastic ? adaline::rate(task.settings, 1) : 1;
  const double bias_input = !stochastic || task.settings.use_bias ? 1 : 0;
  const Lanes last_weights = last_pair(model.weights);
  Lanes last_sums = last_pair(moved);
  double bias_sum = moved_bias;
  double square_sum = squares;

  double u = 0;
  const double* previous = cells;
  for (std::size_t sample = stretch.first;; ++sample) {
    const std::size_t row = stretch.row(std::min(sample, stretch.stop - 1));  // One turn more makes the last move.
    const double* x = cells + (last + 2) * row;
    last_sums += u * load(previous + last);
    Lanes z = load(x + last) * (stochastic ? last_sums : last_weights);
    Lanes other_z{};
    for (std::size_t j = 0; j < last; j += 2) {
      const Lanes sum = load(sums + j) + u * load(previous + j);
      store(sums + j, sum);
      other_z = std::exchange(z, other_z + load(x + j) * (stochastic ? sum : load(w + j)));  // two sums, in turn
    }
    if (sample == stretch.stop) break;
    const double e = y.of(signs[row]) - (stochastic ? bias_sum : model.bias) - across(z + other_z)[0];
    u = rate * e;
    bias_sum += u * bias_input;
    square_sum += e * e;
    previous = x;
  }
  moved.back() = last_sums[1];
  moved[last] = last_sums[0];
  moved_bias = bias_sum;
  squares = square_sum;
}

}  // namespace

void stochastic_shortcut(const Task& task, Model& model, Stretch stretch, double& squares) {
  while (stretch.first < stretch.stop) {
    const Stretch piece = take_piece(task, stretch);
    if (model.weights.size() == 2) {
      descend_in_plane(task, model, piece, squares);
    } else {
      add_up<true>(task, model, piece, model.weights, model.bias, squares);
    }
  }
}

void sum_batch_errors(const Task& task, const Model& model, Stretch batch, adaline::ErrorSums& sums) {
  sums.times_x.assign(model.weights.size(), 0);
  sums.plain = sums.squares = 0;
  while (batch.first < batch.stop)
    add_up<false>(task, model, take_piece(task, batch), sums.times_x, sums.plain, sums.squares);
}

}  // namespace perceptron_lab
