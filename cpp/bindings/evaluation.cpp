#include "conversions.hpp"
#include "perceptron_lab/evaluation/distribution.hpp"
#include "perceptron_lab/evaluation/random_target.hpp"
#include "perceptron_lab/evaluation/scores.hpp"

namespace perceptron_lab::bindings {
namespace {

Dataset data_of(const TargetTrial& trial) { return {trial.problem->x(), trial.problem->labels()}; }
void keep_data(TargetTrial& /*trial*/, const Dataset& /*data*/) {}

}  // namespace

EMSCRIPTEN_BINDINGS(evaluation) {
  using namespace emscripten;
  register_type<Js<std::vector<std::optional<double>>>>("(number | undefined)[]");
  Output<Scores>("Scores")
      .field<&Scores::rows>("rows")
      .field<&Scores::wrong>("wrong")
      .field<&Scores::accuracy>("accuracy")
      .field<&Scores::precision>("precision")
      .field<&Scores::recall>("recall");
  function("scores", converting<scores_of>);

  Output<Distribution>("Distribution")
      .field<&Distribution::mean>("mean")
      .field<&Distribution::median>("median")
      .field<&Distribution::edges>("edges")
      .field<&Distribution::counts>("counts");
  function("distribution", converting<distribution_of>);

  Output<TargetTrial>("TargetTrial")
      .field<&TargetTrial::target>("target")
      .field<&TargetTrial::learned>("learned")
      .field<&TargetTrial::updates>("updates")
      .field<&TargetTrial::disagreement>("disagreement")
      .field("data", &data_of, &keep_data);
  register_type<Js<Result<TargetTrial>>>("TargetTrial | CoreError");
  function("targetTrial", converting<random_target_trial>);
}

}  // namespace perceptron_lab::bindings
