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
  Object<Habits>("Habits")
      .field<&Habits::strict>("strict")
      .field<&Habits::bias_first>("biasFirst")
      .field<&Habits::sample_sd>("sampleSd")
      .field<&Habits::scikit_learn>("scikitLearn")
      .field<&Habits::loss_afterwards>("lossAfterwards")
      .field<&Habits::loss_form>("lossForm")
      .field<&Habits::step>("step")
      .field<&Habits::bias_step>("biasStep");
  class_<Imitation>("Imitation")
      .function("advance", &Imitation::advance)
      .function("history", converting<&Imitation::history>)
      .function("firstCloseCall", &Imitation::first_close_call);
  register_type<Js<Result<Imitation>>>("Imitation | CoreError");
  function("imitate", converting<imitate>);
}

}  // namespace perceptron_lab::bindings
