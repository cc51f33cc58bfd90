#include "conversions.hpp"
#include "perceptron_lab/prediction/assessment.hpp"
#include "perceptron_lab/prediction/by_hand.hpp"
#include "perceptron_lab/prediction/histogram.hpp"
#include "perceptron_lab/prediction/regions.hpp"

namespace perceptron_lab::bindings {
namespace {

// An answer for each point, worked out a piece at a time so that the points need no second copy.
template <class Answer>
Result<std::vector<Answer>> answer_each(const Classifier& classifier, const OutsideTable& points,
                                        std::vector<Answer> answer(const Classifier&, const Table&)) {
  Result<std::vector<Answer>> answers(std::in_place, points.rows());
  points.for_each_piece([&](std::size_t first, std::span<const double> cells) {
    Table piece = Table::from_rows(cells, points.width);
    if (const auto checked = check_values(piece); !checked) {
      answers = failure(checked.error().code, first + checked.error().row, checked.error().column);
      return false;
    }
    std::ranges::copy(answer(classifier, classifier.encoder.encode(std::move(piece))), &(*answers)[first]);
    return true;
  });
  return answers;
}

Result<std::vector<double>> net_inputs_of(const Classifier& classifier, const OutsideTable& points) {
  return answer_each<double>(
      classifier, points, [](const Classifier& of, const Table& inputs) { return net_inputs(of.models[0], inputs); });
}

Result<std::vector<std::uint8_t>> classes_of(const Classifier& classifier, const OutsideTable& points) {
  return answer_each(classifier, points, classify);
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
  register_type<OutsideTable>("{ cells: Float64Array, width: number }");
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
