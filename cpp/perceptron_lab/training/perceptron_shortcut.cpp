#include "perceptron_lab/training/perceptron_shortcut.hpp"

#include <algorithm>
#include <bit>

#include "perceptron_lab/rules/perceptron.hpp"
#include "perceptron_lab/training/window.hpp"

// The rule leaves alone every sample that is strictly on its own side, so the work is to find the next that is not.
namespace perceptron_lab {
namespace {

// A sample's margin is t·z.
struct Suspect {
  std::size_t sample;
  bool surely_wrong;  // Its margin is negative. If not, only the rule can tell.
};

// The weights hold still between mistakes, so a whole window of rows can be tried at once.
struct SearchColumns {
  const Task& task;

  Row row(std::size_t index) const { return task.x().row(index); }

  Suspect next(const Model& model, const Stretch& stretch) const {
    std::size_t sample = stretch.first;
    for (; sample < stretch.stop && sample + window <= task.x().rows(); sample += window) {
      Window margins = window_net_inputs(task.x(), model, sample);
      for (std::size_t k = 0; k < margins.size(); ++k) margins[k] *= load(&task.signs[sample + 2 * k]);
      const std::uint32_t clear = rows_where(margins, [](Lanes margin) { return margin > 0; });
      if (clear == whole_window) continue;
      sample += std::countr_one(clear);
      break;
    }
    for (; sample < stretch.stop; ++sample) {
      const double margin = task.signs[sample] * model.net_input(row(sample));
      if (!(margin > 0)) return {sample, margin < 0};
    }
    return {stretch.stop, false};
  }
};

// One row at a time, with its products added up in whatever order is fastest. That changes the last bits, so the sum
// is trusted only where it is further from 0 than the rounding of any order could reach.
struct SearchSamples {
  const Task& task;
  const Table& samples = task.problem->samples();

  Row row(std::size_t index) const { return {samples.column(index).data(), 1}; }

  Suspect next(const Model& model, const Stretch& stretch) const {
    const std::span<const double> w = model.weights;
    const double doubt = 1e-13 * (task.input_size * total_magnitude(w));  // 256 roundings each way come to 6e-14.
    for (std::size_t sample = stretch.first; sample < stretch.stop; ++sample) {
      const std::size_t index = stretch.row(sample);
      const double margin = task.signs[index] * (dot(row(index).first, w.data(), w.size()) + model.bias);
      if (!(margin > doubt)) return {sample, margin < -doubt};
    }
    return {stretch.stop, false};
  }
};

[[gnu::noinline, gnu::cold]] bool ask_rule(const Task& task, Model& model, std::size_t row) {
  return perceptron::learn(model, task.x().row(row), task.signs[row], task.settings);
}

template <class Search>
[[gnu::noinline]] Progress run(const Search search, Model& model, Stretch stretch, std::size_t allowed) {
  const Settings& settings = search.task.settings;
  // The rule's step on a plain mistake differs between the classes only in its sign. Asking for it once saves a branch
  // on the class, which the processor would guess wrong half the time.
  const double step = settings.eta * perceptron::error(-1, +1, settings);
  for (std::size_t updates = 0;;) {
    const auto [sample, surely_wrong] = search.next(model, stretch);
    if (sample == stretch.stop || updates == allowed) return {sample, updates};
    const std::size_t row = stretch.row(sample);
    if (surely_wrong) model.move(step * search.task.signs[row], search.row(row), settings.use_bias);
    if (surely_wrong || ask_rule(search.task, model, row)) ++updates;
    stretch.first = sample + 1;
  }
}

}  // namespace

Progress perceptron_shortcut(const Task& task, Model& model, Stretch stretch, std::size_t allowed) {
  if (!task.reads_samples()) return run(SearchColumns{task}, model, {{}, stretch.first, stretch.stop}, allowed);
  // With no update allowed the search is short, and fetching ahead would be wasted.
  if (allowed == 0) return run(SearchSamples{task}, model, stretch, allowed);
  Progress done{stretch.first, 0};
  while (done.sample == stretch.first && done.sample < stretch.stop) {
    const Progress more = run(SearchSamples{task}, model, take_piece(task, stretch), allowed - done.updates);
    done = {more.sample, done.updates + more.updates};
  }
  return done;
}

}  // namespace perceptron_lab
