#include "conversions.hpp"
#include "perceptron_lab/prediction/assessment.hpp"
#include "perceptron_lab/prediction/histogram.hpp"
#include "perceptron_lab/prediction/model_through.hpp"
#include "perceptron_lab/prediction/regions.hpp"

namespace perceptron_lab::bindings {
namespace {

// The points are read a block at a time, so that they need no second copy.
template <class Answer, auto answer_block>
Result<std::vector<Answer>> answer_each(const Classifier& classifier, const JsTable& points) {
  const std::size_t rows = points.rows();
  const std::size_t block = std::min(rows, points.rows_per_block());
  std::vector<Answer> answers(rows);
  std::vector<double> buffer(block * points.width);
  for (std::size_t first = 0; first < rows; first += block) {
    const std::size_t count = std::min(block, rows - first);
    const std::span cells(buffer.data(), count * points.width);
    points.read(first, cells);
    if (const auto answered = answer_block(classifier, cells, {&answers[first], count}); !answered)
      return failure(answered.error().code, first + answered.error().row, answered.error().column);
  }
  return answers;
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
  function("netInputs", converting<answer_each<double, net_inputs_of_points>>);
  function("classify", converting<answer_each<std::uint8_t, classify_points>>);

  value_object<Assessment>("Assessment")
      .field("roles", getter<&Assessment::roles>, read_only<&Assessment::roles>)
      .field("misclassified", getter<&Assessment::misclassified>, read_only<&Assessment::misclassified>)
      .field("training", getter<&Assessment::training>, read_only<&Assessment::training>)
      .field("test", getter<&Assessment::test>, read_only<&Assessment::test>);
  function("assess", converting<assess>);
  value_object<Histogram>("Histogram")
      .field("from", &Histogram::from)
      .field("binWidth", &Histogram::bin_width)
      .field("counts", getter<&Histogram::counts>, read_only<&Histogram::counts>);
  function("netInputHistogram", converting<net_input_histogram>);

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
      .field("form", getter<&Equation::form>, read_only<&Equation::form>)
      .field("slope", &Equation::slope)
      .field("intercept", &Equation::intercept)
      .field("terms", &Equation::terms);
  function("boundaryEquation", &boundary_equation);
  function("modelThrough", converting<model_through>);
}

}  // namespace perceptron_lab::bindings
