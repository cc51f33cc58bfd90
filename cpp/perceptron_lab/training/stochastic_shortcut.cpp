#include "perceptron_lab/training/stochastic_shortcut.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "perceptron_lab/numeric/lanes.hpp"

namespace perceptron_lab {
namespace {

std::size_t last_pair_start(const std::vector<double>& numbers) { return (numbers.size() - 1) / 2 * 2; }

// The numbers that go with the last two cells of a sample in Problem::samples.
Lanes last_pair(const std::vector<double>& numbers) {
  return numbers.size() % 2 == 0 ? load(&numbers[numbers.size() - 2]) : Lanes{numbers.back(), 0};
}

// A neuron of any width that makes each move in the same loop that finds the next net input. If it `learns`, the moves
// go to its own weights. If not, its weights hold still and the moves are added up apart, as a batch needs.
template <bool learns>
class FusedNeuron {
 public:
  FusedNeuron(const Model& model, std::vector<double>& moved, double moved_bias, const double* any_sample)
      : weights_(model.weights.data()),
        moved_(moved.data()),
        last_(last_pair_start(moved)),
        last_weights_(last_pair(model.weights)),
        last_moved_(last_pair(moved)),
        bias_(model.bias),
        moved_bias_(moved_bias),
        owed_x_(any_sample) {}

  [[gnu::always_inline]] double net_input(Row row) {
    const double* x = row.first;
    last_moved_ += owed_ * load(owed_x_ + last_);
    Lanes z = load(x + last_) * (learns ? last_moved_ : last_weights_);
    Lanes other_z{learns ? moved_bias_ : bias_, 0};
    for (std::size_t j = 0; j < last_; j += 2) {
      const Lanes sum = load(moved_ + j) + owed_ * load(owed_x_ + j);
      store(moved_ + j, sum);
      other_z = std::exchange(z, other_z + load(x + j) * (learns ? sum : load(weights_ + j)));  // two sums, in turn
    }
    return across(z + other_z)[0];
  }

  void move(double u, Row x, bool use_bias) {
    owed_ = u;
    owed_x_ = x.first;
    if (use_bias) moved_bias_ += u;
  }

  // Makes the last move, and writes back what was kept in registers.
  void finish(std::vector<double>& moved, double& moved_bias) {
    net_input({owed_x_, 1});
    moved.back() = last_moved_[1];
    moved[last_] = last_moved_[0];
    moved_bias = moved_bias_;
  }

 private:
  const double* weights_;
  double* moved_;
  std::size_t last_;
  Lanes last_weights_;
  Lanes last_moved_;
  double bias_;
  double moved_bias_;
  double owed_ = 0;
  const double* owed_x_;
};

// Two neurons in one, for vector instructions.
struct TwinNeuron {
  double* weights;  // of both, side by side, and then the biases
  std::size_t stride;
  std::size_t width;

  Lanes net_input(Row x) const {
    Lanes z = load(weights + width * stride);
    for (std::size_t j = 0; j < width; ++j) z += x[j] * load(weights + j * stride);
    return z;
  }

  void move(Lanes u, Row x, bool use_bias) const {
    for (std::size_t j = 0; j < width; ++j) store(weights + j * stride, load(weights + j * stride) + u * x[j]);
    if (use_bias) store(weights + width * stride, load(weights + width * stride) + u);
  }
};

// Calls turn(x, y) for each sample, and returns `squares` plus the square of each error that it answers with.
template <class Turn>
[[gnu::always_inline]] inline double each_sample(const Task& task, const Stretch stretch, double squares, Turn turn) {
  const Table& samples = task.problem->samples();
  const double* cells = samples.column(0).data();
  const std::size_t length = samples.rows();
  const float* signs = task.signs.data();
  const Targets y(task);
  for (std::size_t sample = stretch.first; sample < stretch.stop; ++sample) {
    const std::size_t row = stretch.row(sample);
    const double e = turn(Row{cells + length * row, 1}, y.of(signs[row]));
    squares += e * e;
  }
  return squares;
}

[[gnu::noinline]] void descend_in_plane(const Task& task, LaggingNeuron& kept, const Stretch piece, double& squares) {
  LaggingNeuron neuron = kept;  // A local copy can live in registers.
  squares =
      each_sample(task, piece, squares, [&](Row x, double y) { return adaline::learn(neuron, x, y, task.settings); });
  kept = neuron;
}

[[gnu::noinline]] void descend_fused(const Task& task, Model& model, const Stretch piece, double& squares) {
  FusedNeuron<true> neuron(model, model.weights, model.bias, task.problem->samples().column(0).data());
  squares =
      each_sample(task, piece, squares, [&](Row x, double y) { return adaline::learn(neuron, x, y, task.settings); });
  neuron.finish(model.weights, model.bias);
}

[[gnu::noinline]] void add_up(const Task& task, const Model& model, const Stretch piece, adaline::ErrorSums& sums) {
  FusedNeuron<false> neuron(model, sums.times_x, sums.plain, task.problem->samples().column(0).data());
  sums.squares = each_sample(task, piece, sums.squares, [&](Row x, double y) {
    const double e = adaline::error(neuron, x, y);
    neuron.move(e, x, true);
    return e;
  });
  neuron.finish(sums.times_x, sums.plain);
}

}  // namespace

void StochasticShortcut::descend(const Task& task, Model& model, Stretch stretch, double& squares) {
  if (model.weights.size() != 2) {
    while (stretch.first < stretch.stop) descend_fused(task, model, take_piece(task, stretch), squares);
    return;
  }
  if (stretch.first == 0) plane_ = {model.weights[0], model.weights[1], model.bias};
  while (stretch.first < stretch.stop) descend_in_plane(task, plane_, take_piece(task, stretch), squares);
  // The model gets the owed move too. The neuron keeps owing it, so that stopping here changes no later bit.
  LaggingNeuron settled = plane_;
  settled.move(0, task.x().row(0), false);
  model.weights[0] = settled.w1;
  model.weights[1] = settled.w2;
  model.bias = settled.b;
}

void descend_side_by_side(const Task& task, Table& neurons, std::size_t first, std::size_t count, Table& products) {
  std::array<std::array<double, side_by_side_rows>, Task::narrow + 2> errors;
  const Targets targets(task);
  const std::size_t stride = neurons.rows();
  const std::size_t width = task.x().width();
  double* weights = neurons.column(0).data();
  for (std::size_t i = 0; i < count; ++i) {
    const Row x = task.x().row(first + i);
    Lanes y{targets.of(task.signs[first + i]), 0};
    for (std::size_t k = 0; k < stride; k += 2) {
      const TwinNeuron twins{weights + k, stride, width};
      const Lanes e = adaline::learn(twins, x, std::exchange(y, Lanes{}), task.settings);
      errors[k][i] = e[0];
      errors[k + 1][i] = e[1];
    }
  }
  for (std::size_t k = 0; k < stride; ++k)
    for (std::size_t other = 0; other <= k; ++other)
      products.column(other)[k] = products.column(k)[other] += dot(errors[k].data(), errors[other].data(), count);
}

void sum_batch_errors(const Task& task, const Model& model, Stretch batch, adaline::ErrorSums& sums) {
  std::ranges::fill(sums.times_x, 0);
  sums.plain = sums.squares = 0;
  while (batch.first < batch.stop) add_up(task, model, take_piece(task, batch), sums);
}

}  // namespace perceptron_lab
