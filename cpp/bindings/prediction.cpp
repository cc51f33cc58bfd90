#include "conversions.hpp"
#include "perceptron_lab/prediction/assessment.hpp"
#include "perceptron_lab/prediction/by_hand.hpp"
#include "perceptron_lab/prediction/histogram.hpp"
#include "perceptron_lab/prediction/regions.hpp"

namespace perceptron_lab::bindings {
namespace {

// An answer for each point, worked out a piece at a time so that the points need no second copy.
template <class Answer>
Result<std::vector<Answer>> answer_each(const Classifier& classifier, const JsTable& points,
                                        std::vector<Answer> answer(const Classifier&, const Table&)) {
  const std::size_t rows = points.rows();
  const std::size_t block = std::min(rows, points.rows_per_block());
  std::vector<Answer> answers(rows);
  std::vector<double> buffer(block * points.width);
  for (std::size_t first = 0; first < rows; first += block) {
    const std::span cells(buffer.data(), std::min(block, rows - first) * points.width);
    points.read(first, cells);
    Table piece = Table::from_rows(cells, points.width);
    if (const auto checked = check_values(piece); !checked)
      return failure(checked.error().code, first + checked.error().row, checked.error().column);
    std::ranges::copy(answer(classifier, classifier.encoder.encode(std::move(piece))), &answers[first]);
  }
  return answers;
}

Result<std::vector<double>> net_inputs_of(const Classifier& classifier, const JsTable& points) {
  return answer_each<double>(
      classifier, points, [](const Classifier& of, const Table& inputs) { return net_inputs(of.models[0], inputs); });
}

Result<std::vector<std::uint8_t>> classes_of(const Classifier& classifier, const JsTable& points) {
  return answer_each(classifier, points, classify);
}

Assessment assess_problem(const Classifier& classifier, const ProblemHandle& handle, std::size_t epoch) {
  return assess(classifier, *handle.problem, epoch);
}

Histogram histogram_of(const Classifier& classifier, std::size_t neuron, const ProblemHandle& handle,
                       std::size_t bins) {
  return net_input_histogram(classifier, neuron, *handle.problem, bins);
}

}  // namespace

EMSCRIPTEN_BINDINGS(prediction) {
  using namespace emscripten;
  register_type<Js<std::vector<Model>>>("Model[]");
  value_object<Classifier>("Classifier")
      .field("encoder", &Classifier::encoder)
      .field("models", getter<&Classifier::models>, setter<&Classifier::models>)
      .field("cut", &Classifier::cut);
  register_type<Js<Result<std::vector<double>>>>("Float64Array | CoreError");
  register_type<Js<Result<std::vector<std::uint8_t>>>>("Uint8Array | CoreError");
  function("netInputs", converting<net_inputs_of>);
  function("classify", converting<classes_of>);

  value_object<Assessment>("Assessment")
      .field("roles", getter<&Assessment::roles>, setter<&Assessment::roles>)
      .field("misclassified", getter<&Assessment::misclassified>, setter<&Assessment::misclassified>)
      .field("training", getter<&Assessment::training>, setter<&Assessment::training>)
      .field("test", getter<&Assessment::test>, setter<&Assessment::test>);
  function("assess", &assess_problem);
  value_object<Histogram>("Histogram")
      .field("from", &Histogram::from)
      .field("binWidth", &Histogram::bin_width)
      .field("counts", getter<&Histogram::counts>, setter<&Histogram::counts>);
  function("netInputHistogram", &histogram_of);

  value_object<Plane>("Plane")
      .field("xFeature", &Plane::x_feature)
      .field("yFeature", &Plane::y_feature)
      .field("through", getter<&Plane::through>, setter<&Plane::through>)
      .field("left", &Plane::left)
      .field("right", &Plane::right)
      .field("bottom", &Plane::bottom)
      .field("top", &Plane::top);
  register_type<Js<Region>>("Float64Array[]");
  register_type<Js<std::vector<Region>>>("Float64Array[][]");
  function("decisionRegions", converting<decision_regions>);

  register_names<Equation::Form>("EquationForm", {{Equation::Form::none, "none"},
                                                  {Equation::Form::sloped, "sloped"},
                                                  {Equation::Form::vertical, "vertical"},
                                                  {Equation::Form::curved, "curved"}});
  value_object<Equation>("Equation")
      .field("form", getter<&Equation::form>, setter<&Equation::form>)
      .field("slope", &Equation::slope)
      .field("intercept", &Equation::intercept)
      .field("terms", &Equation::terms);
  function("boundaryEquation", &boundary_equation);
  function("modelThrough", converting<model_through>);
}

}  // namespace perceptron_lab::bindings
