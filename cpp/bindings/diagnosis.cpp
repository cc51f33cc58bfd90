#include "conversions.hpp"
#include "perceptron_lab/diagnosis/imitation.hpp"

namespace perceptron_lab::bindings {
namespace {

Result<Imitation> imitate(const Problem::Shared& problem, const Settings& settings, std::uint8_t high_class,
                          const Habits& habits, Interval interval) {
  const auto task = Task::create(problem, settings, high_class);
  if (!task) return std::unexpected(task.error());
  return Imitation(*task, habits, interval);
}

}  // namespace

EMSCRIPTEN_BINDINGS(diagnosis) {
  using namespace emscripten;
  register_names<Interval>("Interval",
                           {{Interval::epoch, "epoch"}, {Interval::sample, "sample"}, {Interval::update, "update"}});
  register_names<LossForm>("LossForm", {{LossForm::usual, "usual"},
                                        {LossForm::sum, "sum"},
                                        {LossForm::half_sum, "halfSum"},
                                        {LossForm::mean, "mean"},
                                        {LossForm::half_mean, "halfMean"},
                                        {LossForm::root_mean, "rootMean"}});
  value_object<Habits>("Habits")
      .field("strict", &Habits::strict)
      .field("biasFirst", &Habits::bias_first)
      .field("sampleSd", &Habits::sample_sd)
      .field("scikitLearn", &Habits::scikit_learn)
      .field("lossAfterwards", &Habits::loss_afterwards)
      .field("lossForm", getter<&Habits::loss_form>, setter<&Habits::loss_form>)
      .field("step", &Habits::step)
      .field("biasStep", &Habits::bias_step);
  class_<Imitation>("Imitation")
      .function("advance", &Imitation::advance)
      .function("history", converting<&Imitation::history>)
      .function("firstCloseCall", &Imitation::first_close_call);
  register_type<Js<Result<Imitation>>>("Imitation | CoreError");
  function("imitate", converting<imitate>);
}

}  // namespace perceptron_lab::bindings
