#include "conversions.hpp"
#include "perceptron_lab/evaluation/distribution.hpp"
#include "perceptron_lab/evaluation/random_target.hpp"
#include "perceptron_lab/evaluation/scores.hpp"

namespace perceptron_lab::bindings {
namespace {

Scores scores(const std::vector<std::uint32_t>& counts) { return scores_of(counts); }
Distribution distribution(const std::vector<double>& sorted) { return distribution_of(sorted); }

Dataset data_of(const TargetTrial& trial) { return {trial.problem->x(), trial.problem->labels()}; }
void keep_data(TargetTrial& /*trial*/, const Dataset& /*data*/) {}

}  // namespace

EMSCRIPTEN_BINDINGS(evaluation) {
  using namespace emscripten;
  register_type<Js<std::vector<std::optional<double>>>>("(number | undefined)[]");
  value_object<Scores>("Scores")
      .field("rows", &Scores::rows)
      .field("wrong", &Scores::wrong)
      .field("accuracy", &Scores::accuracy)
      .field("precision", getter<&Scores::precision>, read_only<&Scores::precision>)
      .field("recall", getter<&Scores::recall>, read_only<&Scores::recall>);
  function("scores", converting<scores>);

  value_object<Distribution>("Distribution")
      .field("mean", &Distribution::mean)
      .field("median", &Distribution::median)
      .field("edges", getter<&Distribution::edges>, read_only<&Distribution::edges>)
      .field("counts", getter<&Distribution::counts>, read_only<&Distribution::counts>);
  function("distribution", converting<distribution>);

  value_object<TargetTrial>("TargetTrial")
      .field("target", &TargetTrial::target)
      .field("data", &data_of, &keep_data)
      .field("learned", &TargetTrial::learned)
      .field("updates", &TargetTrial::updates)
      .field("disagreement", &TargetTrial::disagreement);
  register_type<Js<Result<TargetTrial>>>("TargetTrial | CoreError");
  function("targetTrial", converting<random_target_trial>);
}

}  // namespace perceptron_lab::bindings
