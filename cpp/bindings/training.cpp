#include <cmath>

#include "conversions.hpp"
#include "perceptron_lab/analysis/learning_rate.hpp"
#include "perceptron_lab/prediction/classifier.hpp"
#include "perceptron_lab/training/run.hpp"
#include "perceptron_lab/training/verdict.hpp"

namespace perceptron_lab::bindings {
namespace {

bool advance_slice(Run& run) { return run.advance(samples_per_slice(run.task(), run.records().size())); }
bool score_slice(Run& run) { return run.score(1'000'000 / run.task().x().width()); }

std::size_t epochs_of(const Run& run, std::size_t neuron) { return run.records()[neuron].epochs(); }
History history_of(const Run& run, std::size_t neuron) { return run.records()[neuron].history(); }
Verdict verdict_of(const Run& run, std::size_t neuron) { return judge(run.records()[neuron]); }

std::uint32_t updates_in_epoch(const Run& run, std::size_t epoch, std::size_t neuron) {
  return run.records()[neuron].history().updates[epoch];
}

Model model_after(const Run& run, std::size_t epochs, std::size_t neuron) {
  return run.records()[neuron].model_after(std::min(epochs, epochs_of(run, neuron)));
}

Classifier classifier_after(const Run& run, std::size_t epochs) {
  Classifier classifier{run.task().problem->encoder(), std::vector<Model>(run.records().size()), run.task().cut};
  for (std::size_t k = 0; k < classifier.models.size(); ++k) classifier.models[k] = model_after(run, epochs, k);
  return classifier;
}

// A neuron that overflows keeps fewer epochs than the others.
std::size_t most_epochs(const Run& run) {
  return std::ranges::max_element(run.records(), {}, &Record::epochs)->epochs();
}

// Of one neuron, or of all.
double total_updates(const Run& run, std::optional<std::size_t> neuron) {
  const std::span records(run.records());
  double total = 0;
  for (const Record& record : neuron ? records.subspan(*neuron, 1) : records)
    for (const std::uint32_t updates : record.history().updates) total += updates;
  return total;
}

// The total over the neurons, once it is scored. None if there was no epoch, or if the numbers overflowed.
std::optional<double> last_loss(const Run& run) {
  double total = 0;
  for (const Record& record : run.records())
    total += record.overflowed() || record.history().loss.empty() ? HUGE_VAL : record.history().loss.back();
  return std::isfinite(total) ? std::optional(total) : std::nullopt;
}

RateAdvice rate_advice(const Run& run) { return advise_rate(run.task()); }
std::optional<Step> approach(Run& run, const Destination& destination) { return run.timeline().approach(destination); }

// For tests and benchmarks. Call it only between runs.
void use_kernels(bool enabled) { kernels::enabled = enabled; }

}  // namespace

EMSCRIPTEN_BINDINGS(training) {
  using namespace emscripten;
  value_object<Model>("Model")
      .field("weights", getter<&Model::weights>, setter<&Model::weights>)
      .field("bias", &Model::bias);
  value_object<Cut>("Cut").field("threshold", &Cut::threshold).field("strict", &Cut::strict);

  register_names<Rule>("Rule");
  for (int i = 0; std::cmp_less(i, rule_count); ++i)
    names.push_back({Converter<Rule>::type, i, traits_of(Rule(i)).name});
  register_names<Textbook>("Textbook", {{Textbook::raschka_2022, "raschka-2022"},
                                        {Textbook::raschka_2019, "raschka-2019"},
                                        {Textbook::raschka_2015, "raschka-2015"},
                                        {Textbook::hagan, "hagan"},
                                        {Textbook::classic, "classic"}});
  register_names<Labels>("Labels", {{Labels::zero_one, "0/1"}, {Labels::minus_plus, "-1/+1"}});
  register_names<Init>("Init", {{Init::zeros, "zeros"},
                                {Init::normal, "normal"},
                                {Init::normal_bias_first, "normal-bias-first"},
                                {Init::integers, "integers"},
                                {Init::given, "given"}});
  register_names<Order>(
      "Order", {{Order::given, "given"}, {Order::shuffle, "shuffle"}, {Order::random_mistake, "random-mistake"}});
  register_names<Update>("Update", {{Update::error, "error"}, {Update::margin, "margin"}});
  register_names<Loss>("Loss", {{Loss::mse, "mse"}, {Loss::half_sse, "half-sse"}});
  value_object<Settings>("Settings")
      .field("rule", getter<&Settings::rule>, setter<&Settings::rule>)
      .field("eta", &Settings::eta)
      .field("epochs", &Settings::epochs)
      .field("seed", &Settings::seed)
      .field("batchSize", &Settings::batch_size)
      .field("useBias", &Settings::use_bias)
      .field("labels", getter<&Settings::labels>, setter<&Settings::labels>)
      .field("init", getter<&Settings::init>, setter<&Settings::init>)
      .field("start", &Settings::start)
      .field("order", getter<&Settings::order>, setter<&Settings::order>)
      .field("update", getter<&Settings::update>, setter<&Settings::update>)
      .field("loss", getter<&Settings::loss>, setter<&Settings::loss>);
  function("settingsOf", converting<settings_of>);

  value_object<History>("History")
      .field("updates", getter<&History::updates>, read_only<&History::updates>)
      .field("weights", getter<&History::weights>, read_only<&History::weights>)
      .field("bias", getter<&History::bias>, read_only<&History::bias>)
      .field("errors", getter<&History::errors>, read_only<&History::errors>)
      .field("loss", getter<&History::loss>, read_only<&History::loss>);
  register_names<Status>(
      "Status", {{Status::converged, "converged"}, {Status::unfinished, "unfinished"}, {Status::diverged, "diverged"}});
  value_object<Verdict>("Verdict")
      .field("status", getter<&Verdict::status>, read_only<&Verdict::status>)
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
      .field("updates", &Destination::updates)
      .field("neuron", &Destination::neuron);
  value_object<Step>("Step")
      .field("position", &Step::position)
      .field("updates", &Step::updates)
      .field("updated", &Step::updated)
      .field("row", &Step::row)
      .field("inputs", getter<&Step::inputs>, setter<&Step::inputs>)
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
      .function("epochs", &most_epochs)
      .function("epochsOf", &epochs_of)
      .function("history", &history_of)
      .function("updatesInEpoch", &updates_in_epoch)
      .function("totalUpdates", &total_updates)
      .function("lastLoss", &last_loss)
      .function("modelAfter", &model_after)
      .function("classifierAfter", &classifier_after)
      .function("judge", &verdict_of)
      .function("adviseRate", &rate_advice)
      .function("approach", &approach);
  register_type<Js<Result<Run>>>("Run | CoreError");
  function("start", converting<Run::start>);
  function("useKernels", &use_kernels);
}

}  // namespace perceptron_lab::bindings
