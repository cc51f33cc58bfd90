#include "conversions.hpp"
#include "perceptron_lab/data/generators.hpp"
#include "perceptron_lab/data/measured.hpp"
#include "perceptron_lab/limits.hpp"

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

struct Limits {
  std::size_t rows = limits::rows;
  std::size_t features = limits::features;
  std::size_t cells = limits::cells;
  std::size_t classes = limits::classes;
  std::size_t epochs = limits::epochs;
  std::size_t stored_weights = limits::stored_weights;
  std::size_t scanned_rows = limits::scanned_rows;
  double magnitude = limits::magnitude;
};

Limits all_limits() { return {}; }

}  // namespace

EMSCRIPTEN_BINDINGS(data) {
  using namespace emscripten;
  register_type<std::vector<double>>("Float64Array");
  register_type<std::vector<std::uint32_t>>("Uint32Array");
  register_type<std::vector<std::uint8_t>>("Uint8Array");
  register_type<Table>("{ cells: Float64Array, width: number }");
  register_optional<double>();
  register_optional<std::size_t>();

  register_names<Error::Code>(
      "'noRows' | 'noFeatures' | 'tooManyRows' | 'tooManyFeatures' | 'tooManyCells' | 'tooManyClasses' | "
      "'tooManyWeights' | 'tooManyRowsToScan' | 'mismatchedSizes' | 'badValue' | 'productTooLarge' | 'missingClass' | "
      "'badEta' | 'badEpochs' | 'badBatchSize' | 'badStart' | 'badOrder' | 'badSplit'");
  value_object<Error>("CoreError")
      .field("code", &Error::code)
      .field("row", &Error::row)
      .field("column", &Error::column);
  register_type<Result<void>>("undefined | CoreError");
  value_object<Limits>("Limits")
      .field("rows", &Limits::rows)
      .field("features", &Limits::features)
      .field("cells", &Limits::cells)
      .field("classes", &Limits::classes)
      .field("epochs", &Limits::epochs)
      .field("storedWeights", &Limits::stored_weights)
      .field("scannedRows", &Limits::scanned_rows)
      .field("magnitude", &Limits::magnitude);
  function("limits", &all_limits);
  function("checkShape", &check_shape);

  value_object<Dataset>("Dataset")
      .field("x", &Dataset::x)
      .field("labels", &Dataset::labels)
      .field("joinsAt", &Dataset::joins_at);
  register_type<Result<Dataset>>("Dataset | CoreError");
  register_names<Shape>("'clouds' | 'overlap' | 'quadrants' | 'and' | 'or' | 'xor' | 'ring' | 'moons'");
  function("generate", &generate);
  function("iris", &iris);
  function("penguins", &penguins);
  function("columnMeans", &column_means);

  register_names<Product>("'x1*x2' | 'x1^2' | 'x2^2'");
  register_type<std::vector<Product>>("readonly ('x1*x2' | 'x1^2' | 'x2^2')[]");
  value_object<Encoder>("Encoder")
      .field("products", &Encoder::products)
      .field("mean", &Encoder::mean)
      .field("sd", &Encoder::sd);
  value_object<Preparation>("Preparation")
      .field("standardize", &Preparation::standardize)
      .field("products", &Preparation::products)
      .field("testShare", &Preparation::test_share)
      .field("splitSeed", &Preparation::split_seed);

  class_<ProblemHandle>("Problem")
      .function("encoder", &encoder_of)
      .function("lastArrival", &last_arrival)
      .function("rowsInEpoch", &rows_in_epoch);
  register_type<Result<ProblemHandle>>("Problem | CoreError");
  function("prepare", &prepare);
  function("prepareContinuing", &prepare_continuing);
}

}  // namespace perceptron_lab::bindings
