#include "conversions.hpp"
#include "perceptron_lab/data/generators.hpp"
#include "perceptron_lab/data/measured.hpp"

namespace perceptron_lab::bindings {
namespace {

Result<ProblemHandle> as_handle(const Result<Problem::Shared>& problem) {
  if (!problem) return std::unexpected(problem.error());
  return ProblemHandle{*problem};
}

// Embind has made the data for this call alone. It would copy it once more to pass it by value.
Result<ProblemHandle> prepare(Dataset& data, const Preparation& preparation) {
  return as_handle(Problem::prepare(std::move(data), preparation));
}

Result<ProblemHandle> prepare_continuing(Dataset& data, const Encoder& encoder) {
  return as_handle(Problem::continuing(std::move(data), encoder));
}

std::vector<double> column_means(const Table& table) {
  std::vector<double> means(table.width());
  for (std::size_t j = 0; j < means.size() && table.rows() > 0; ++j) means[j] = summarize(table.column(j)).mean;
  return means;
}

Encoder encoder_of(const ProblemHandle& handle) { return handle.problem->encoder(); }
std::size_t last_arrival(const ProblemHandle& handle) { return handle.problem->last_arrival(); }
std::size_t rows_in_epoch(const ProblemHandle& handle, std::size_t epoch) {
  return handle.problem->rows_in_epoch(epoch);
}

}  // namespace

EMSCRIPTEN_BINDINGS(data) {
  using namespace emscripten;
  function("checkShape", converting<check_shape>);

  value_object<Dataset>("Dataset")
      .field("x", getter<&Dataset::x>, setter<&Dataset::x>)
      .field("labels", getter<&Dataset::labels>, setter<&Dataset::labels>)
      .field("joinsAt", getter<&Dataset::joins_at>, setter<&Dataset::joins_at>);
  register_type<Js<Result<Dataset>>>("Dataset | CoreError");
  register_names<Shape>("Shape", {{Shape::clouds, "clouds"},
                                  {Shape::overlap, "overlap"},
                                  {Shape::quadrants, "quadrants"},
                                  {Shape::and_gate, "and"},
                                  {Shape::or_gate, "or"},
                                  {Shape::xor_gate, "xor"},
                                  {Shape::ring, "ring"},
                                  {Shape::moons, "moons"}});
  function("generate", converting<generate>);
  function("iris", &iris);
  function("penguins", &penguins);
  function("columnMeans", converting<column_means>);

  register_names<Product>("Product",
                          {{Product::x1x2, "x1*x2"}, {Product::x1_squared, "x1^2"}, {Product::x2_squared, "x2^2"}});
  register_type<Js<std::vector<Product>>>("readonly Product[]");
  value_object<Encoder>("Encoder")
      .field("products", getter<&Encoder::products>, setter<&Encoder::products>)
      .field("mean", getter<&Encoder::mean>, setter<&Encoder::mean>)
      .field("sd", getter<&Encoder::sd>, setter<&Encoder::sd>);
  value_object<Preparation>("Preparation")
      .field("standardize", &Preparation::standardize)
      .field("products", getter<&Preparation::products>, setter<&Preparation::products>)
      .field("testShare", &Preparation::test_share)
      .field("splitSeed", &Preparation::split_seed);

  class_<ProblemHandle>("Problem")
      .function("encoder", &encoder_of)
      .function("lastArrival", &last_arrival)
      .function("rowsInEpoch", &rows_in_epoch);
  register_type<Js<Result<ProblemHandle>>>("Problem | CoreError");
  function("prepare", converting<prepare>);
  function("prepareContinuing", converting<prepare_continuing>);
}

}  // namespace perceptron_lab::bindings
