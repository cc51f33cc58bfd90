#include "conversions.hpp"
#include "perceptron_lab/prediction/assessment.hpp"
#include "perceptron_lab/prediction/by_hand.hpp"
#include "perceptron_lab/prediction/histogram.hpp"
#include "perceptron_lab/prediction/regions.hpp"

namespace perceptron_lab::bindings {
namespace {

Result<std::vector<double>> net_inputs_of(const Classifier& classifier, Table&& points) {
  if (const auto checked = check_values(points); !checked) return std::unexpected(checked.error());
  return net_inputs(classifier.models[0], classifier.encoder.encode(std::move(points)));
}

Result<std::vector<std::uint8_t>> classes_of(const Classifier& classifier, Table&& points) {
  if (const auto checked = check_values(points); !checked) return std::unexpected(checked.error());
  return classify(classifier, classifier.encoder.encode(std::move(points)));
}

Assessment assess_problem(const Classifier& classifier, const ProblemHandle& handle, std::size_t epoch) {
  return assess(classifier, *handle.problem, epoch);
}

std::vector<double> histogram_of(const Classifier& classifier, const ProblemHandle& handle, std::size_t bins) {
  return net_input_histogram(classifier, *handle.problem, bins);
}

}  // namespace

EMSCRIPTEN_BINDINGS(prediction) {
  using namespace emscripten;
  register_type<std::vector<Model>>("Model[]");
  value_object<Classifier>("Classifier")
      .field("encoder", &Classifier::encoder)
      .field("models", &Classifier::models)
      .field("cut", &Classifier::cut);
  register_type<Result<std::vector<double>>>("Float64Array | CoreError");
  register_type<Result<std::vector<std::uint8_t>>>("Uint8Array | CoreError");
  function("netInputs", &net_inputs_of);
  function("classify", &classes_of);

  value_object<Assessment>("Assessment")
      .field("roles", &Assessment::roles)
      .field("misclassified", &Assessment::misclassified)
      .field("training", &Assessment::training)
      .field("test", &Assessment::test);
  function("assess", &assess_problem);
  function("netInputHistogram", &histogram_of);

  value_object<Plane>("Plane")
      .field("xFeature", &Plane::x_feature)
      .field("yFeature", &Plane::y_feature)
      .field("through", &Plane::through)
      .field("left", &Plane::left)
      .field("right", &Plane::right)
      .field("bottom", &Plane::bottom)
      .field("top", &Plane::top);
  register_type<Region>("Float64Array[]");
  register_type<std::vector<Region>>("Float64Array[][]");
  function("decisionRegions", &decision_regions);

  register_names<Equation::Form>("'none' | 'sloped' | 'vertical' | 'curved'");
  value_object<Equation>("Equation")
      .field("form", &Equation::form)
      .field("slope", &Equation::slope)
      .field("intercept", &Equation::intercept)
      .field("terms", &Equation::terms);
  function("boundaryEquation", &boundary_equation);
  function("modelThrough", &model_through);
}

}  // namespace perceptron_lab::bindings
