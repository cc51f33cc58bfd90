#include "perceptron_lab/training/perceptron_shortcut.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "perceptron_lab/rules/perceptron.hpp"
#include "perceptron_lab/training/rough_model.hpp"

// The rule leaves alone every sample that is strictly on its own side, so the work is to find the next that is not.
namespace perceptron_lab {
namespace {

// More moves spare the time of making a new one, and leave more samples in doubt.
constexpr float moves_per_rough_model = 64;

// The rule's step on a mistake differs between the classes only in its sign. Asking for it once saves a branch
// on the class, which the processor would guess wrong half the time.
double step_of(const Settings& settings) { return settings.eta * perceptron::error(-1, +1, settings); }

// The weights hold still between mistakes, so a whole window of samples can be tried at once. `rows` has the samples
// of the stretch in their order.
template <std::size_t fixed_width>
[[gnu::noinline]] Progress by_windows(const Task& task, Model& model, const Stretch stretch, std::size_t allowed,
                                      const SketchRows rows) {
  const double step = step_of(task.settings);
  const bool use_bias = task.settings.use_bias;
  const bool shuffled = !stretch.order.empty();
  const Row first = shuffled ? Row{task.problem->samples().column(0).data(), 1} : task.x().row(0);
  const std::size_t row_step = shuffled ? task.problem->samples().rows() : 1;
  const std::size_t count = stretch.stop - stretch.first;
  const Sketch& sketch = task.sketch();
  for (std::size_t at = 0, updates = 0;;) {
    RoughModel<fixed_width> rough(model, sketch, 0, step, moves_per_rough_model);
    for (bool trusted = true; trusted;) {
      if (at >= count) return {stretch.stop, updates};
      const Sides sides = rough.sides(rows, at);
      if (sides.right == (1U << window) - 1) {
        at += window;
        continue;
      }
      const int skipped = std::countr_one(sides.right);
      at += skipped;
      if (at >= count) return {stretch.stop, updates};
      const Row x{first.first + stretch.row(stretch.first + at) * row_step, first.stride};
      const double t = rows.column(0)[at];
      if (model.weights.size() != rough.width()) std::unreachable();  // So that the compiler can unroll its loops.
      if ((sides.wrong >> skipped & 1) == 0 && !task.would_update(model.net_input(x), t)) [[unlikely]] {
        ++at;
        continue;
      }
      if (updates == allowed) return {stretch.first + at, updates};
      // Both models make the move, so that the next search need not wait for the real one.
      trusted = rough.move(rows, at++, use_bias);
      model.move(step * t, x, use_bias);
      ++updates;
    }
  }
}

// A sketch of a few shuffled samples, in their order.
class Gathered {
 public:
  static constexpr std::size_t most = 256;

  [[gnu::noinline]] Gathered(const Task& task, const Stretch piece) {
    const Table& samples = task.problem->samples();
    const std::size_t count = piece.stop - piece.first;
    for (std::size_t j = 0; j < samples.rows(); j += 2) {
      float* to = &cells_[(j + 1) * stride];
      const double* from = samples.column(0).data() + j;
      for (std::size_t i = 0; i < count; ++i) {
        const std::size_t row = piece.order[piece.first + i];
        cells_[i] = task.signs[row];
        to[i] = static_cast<float>(from[row * samples.rows()]);
        to[i + stride] = static_cast<float>(from[row * samples.rows() + 1]);
      }
    }
    for (std::size_t j = 0; j <= task.x().width(); ++j) {
      if (j > 0) task.sketch().finish(j, &cells_[j * stride], cells_.data(), count);
      std::fill_n(&cells_[j * stride + count], window, 0);
    }
  }

  SketchRows rows() const { return {cells_.data(), stride}; }

 private:
  static constexpr std::size_t stride = most + window;
  std::array<float, stride*(Task::narrow + 1)> cells_;
};

// One row at a time, with its products added up in whatever order is fastest. That changes the last bits, so the sum
// is trusted only where it is further from 0 than the rounding of any order could reach.
[[gnu::noinline]] Progress by_samples(const Task& task, Model& model, const Stretch stretch, std::size_t allowed) {
  const Table& samples = task.problem->samples();
  const std::span<double> w = model.weights;
  const double step = step_of(task.settings);
  const bool use_bias = task.settings.use_bias;
  // 256 roundings each way come to 6e-14 of Σ|w·x|, and no move takes a weight further than step·|x|.
  const double doubt_per_weight = 1e-13 * static_cast<double>(w.size()) * task.largest_input;
  const double growth = doubt_per_weight * (step * task.largest_input);
  double doubt = doubt_per_weight * magnitude_bound(w);
  Progress done{stretch.first, 0};
  for (; done.sample < stretch.stop; ++done.sample) {
    const std::size_t row = stretch.row(done.sample);
    const double* x = samples.column(row).data();
    const double margin = task.signs[row] * (dot<4>(x, w.data(), w.size()) + model.bias);
    if (margin > doubt) continue;
    if (!(margin < -doubt)) {
      doubt = doubt_per_weight * magnitude_bound(w);  // It may have grown further than the weights have.
      if (!task.would_update(model.net_input({x, 1}), task.signs[row])) continue;
    }
    if (done.updates == allowed) break;
    model.move(step * task.signs[row], {x, 1}, use_bias);
    doubt += growth;
    ++done.updates;
  }
  return done;
}

}  // namespace

Progress perceptron_shortcut(const Task& task, Model& model, Stretch stretch, std::size_t allowed) {
  const auto in_windows = task.x().width() == 2 ? by_windows<2> : by_windows<0>;
  if (!task.reads_samples() && (allowed == 0 || !task.outgrows_sketch()))
    return in_windows(task, model, stretch, allowed, task.sketch().rows(stretch.first));
  // With no update allowed the search is short, and fetching ahead would be wasted.
  if (allowed == 0) return by_samples(task, model, stretch, allowed);
  Progress done{stretch.first, 0};
  for (Progress more = done; done.sample == stretch.first && done.sample < stretch.stop;) {
    const std::size_t left = allowed - done.updates;
    if (task.x().width() > Task::narrow) {
      more = by_samples(task, model, take_piece(task, stretch), left);
    } else if (!stretch.order.empty()) {
      const Stretch piece = stretch.take(Gathered::most);
      more = in_windows(task, model, piece, left, Gathered(task, piece).rows());
    } else {
      const Stretch piece = stretch.take(8192);
      const bool often_wrong = more.updates > 512;  // in the piece before
      more = often_wrong ? by_samples(task, model, piece, left)
                         : in_windows(task, model, piece, left, task.sketch().rows(piece.first));
    }
    done = {more.sample, done.updates + more.updates};
  }
  return done;
}

}  // namespace perceptron_lab
