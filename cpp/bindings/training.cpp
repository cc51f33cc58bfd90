#include "conversions.hpp"
#include "perceptron_lab/analysis/learning_rate.hpp"
#include "perceptron_lab/training/run.hpp"
#include "perceptron_lab/training/verdict.hpp"

namespace perceptron_lab::bindings {
namespace {

Result<Run> start(const ProblemHandle& handle, const Settings& settings, std::uint8_t high_class) {
  const auto task = Task::create(handle.problem, settings, high_class);
  if (!task) return std::unexpected(task.error());
  return Run(*task);
}

bool advance_slice(Run& run) { return run.advance(samples_per_slice(run.task())); }
bool score_slice(Run& run) { return run.score(1'000'000 / run.task().x().width()); }
History history_of(const Run& run) { return run.history(); }
std::uint32_t updates_in_epoch(const Run& run, std::size_t epoch) { return run.history().updates[epoch]; }
Cut cut_of(const Run& run) { return run.task().settings.cut(); }
RateAdvice rate_advice(const Run& run) { return advise_rate(run.task()); }
std::optional<Step> approach(Run& run, const Destination& destination) { return run.timeline().approach(destination); }

}  // namespace

EMSCRIPTEN_BINDINGS(training) {
  using namespace emscripten;
  value_object<Model>("Model").field("weights", &Model::weights).field("bias", &Model::bias);
  value_object<Cut>("Cut").field("threshold", &Cut::threshold).field("strict", &Cut::strict);

  register_names<Rule>("'perceptron' | 'pocket' | 'adaline-gd' | 'adaline-sgd'");
  register_names<Textbook>("'raschka-2022' | 'raschka-2019' | 'raschka-2015' | 'hagan' | 'classic'");
  register_names<Labels>("'0/1' | '-1/+1'");
  register_names<Init>("'zeros' | 'normal' | 'normal-bias-first' | 'integers' | 'given'");
  register_names<Order>("'given' | 'shuffle' | 'random-mistake'");
  register_names<Update>("'error' | 'margin'");
  register_names<Loss>("'mse' | 'half-sse'");
  value_object<Settings>("Settings")
      .field("rule", &Settings::rule)
      .field("eta", &Settings::eta)
      .field("epochs", &Settings::epochs)
      .field("seed", &Settings::seed)
      .field("batchSize", &Settings::batch_size)
      .field("useBias", &Settings::use_bias)
      .field("labels", &Settings::labels)
      .field("init", &Settings::init)
      .field("start", &Settings::start)
      .field("order", &Settings::order)
      .field("update", &Settings::update)
      .field("loss", &Settings::loss);
  function("settingsOf", &settings_of);

  value_object<History>("History")
      .field("updates", &History::updates)
      .field("weights", &History::weights)
      .field("bias", &History::bias)
      .field("errors", &History::errors)
      .field("loss", &History::loss);
  register_names<Status>("'converged' | 'unfinished' | 'diverged'");
  value_object<Verdict>("Verdict")
      .field("status", &Verdict::status)
      .field("convergedAt", &Verdict::converged_at)
      .field("hovering", &Verdict::hovering)
      .field("stalled", &Verdict::stalled);
  value_object<RateAdvice>("RateAdvice")
      .field("limit", &RateAdvice::limit)
      .field("quoted", &RateAdvice::quoted)
      .field("suggested", &RateAdvice::suggested);

  value_object<Position>("Position").field("epoch", &Position::epoch).field("sample", &Position::sample);
  value_object<Destination>("Destination")
      .field("epoch", &Destination::epoch)
      .field("samples", &Destination::samples)
      .field("updates", &Destination::updates);
  value_object<Step>("Step")
      .field("position", &Step::position)
      .field("updates", &Step::updates)
      .field("updated", &Step::updated)
      .field("row", &Step::row)
      .field("inputs", &Step::inputs)
      .field("target", &Step::target)
      .field("netInput", &Step::net_input)
      .field("prediction", &Step::prediction)
      .field("error", &Step::error)
      .field("batch", &Step::batch)
      .field("batchSums", &Step::batch_sums)
      .field("before", &Step::before)
      .field("after", &Step::after)
      .field("answer", &Step::answer);
  register_optional<Step>();

  class_<Run>("Run")
      .function("advanceSlice", &advance_slice)
      .function("finish", &Run::finish)
      .function("scoreSlice", &score_slice)
      .function("epochs", &Run::epochs)
      .function("history", &history_of)
      .function("updatesInEpoch", &updates_in_epoch)
      .function("modelAfter", &Run::model_after)
      .function("cut", &cut_of)
      .function("judge", select_overload<Verdict(const Run&)>(&judge))
      .function("adviseRate", &rate_advice)
      .function("approach", &approach);
  register_type<Result<Run>>("Run | CoreError");
  function("start", &start);
}

}  // namespace perceptron_lab::bindings
