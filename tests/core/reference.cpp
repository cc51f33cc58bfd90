#include <doctest/doctest.h>

#include <fstream>
#include <nlohmann/json.hpp>
#include <string>

#include "perceptron_lab/training/verdict.hpp"
#include "support.hpp"

namespace perceptron_lab::testing {
namespace {

using nlohmann::json;
using Numbers = std::vector<double>;
using Counts = std::vector<std::uint32_t>;

// The names are in the order of the enumerators.
template <class Enum>
Enum named(const json& object, const char* key, std::initializer_list<const char*> names, Enum fallback = {}) {
  if (!object.contains(key)) return fallback;
  const auto* const found = std::ranges::find(names, object[key].get<std::string>());
  REQUIRE(found != names.end());
  return static_cast<Enum>(found - names.begin());
}

Settings settings_from(const json& given) {
  Settings settings = settings_of(
      named<Textbook>(given, "textbook", {"raschka-2022", "raschka-2019", "raschka-2015", "hagan", "classic"}),
      named<Rule>(given, "rule", {"perceptron", "pocket", "adaline-gd", "adaline-sgd"}));
  settings.eta = given["eta"];
  settings.epochs = given["epochs"];
  settings.seed = given.value("seed", settings.seed);
  settings.batch_size = given.value("batchSize", settings.batch_size);
  settings.use_bias = given.value("useBias", settings.use_bias);
  settings.order = named(given, "order", {"given", "shuffle", "random-mistake"}, settings.order);
  if (given.contains("init") && given["init"].is_object()) {
    settings.init = Init::given;
    settings.start = {given["init"]["weights"].get<Numbers>(), given["init"]["bias"]};
  } else {
    settings.init = named(given, "init", {"zeros", "normal", "normal-bias-first", "integers"}, settings.init);
  }
  return settings;
}

Numbers flattened(const json& rows) {
  Numbers cells;
  for (const json& row : rows) cells.insert(cells.end(), row.begin(), row.end());
  return cells;
}

TEST_CASE("every reference run is reproduced") {
  const json cases = json::parse(std::ifstream(REFERENCE_CASES));
  REQUIRE(!cases["train"].empty());
  for (const json& reference : cases["train"]) {
    INFO(reference["name"].get<std::string>());
    const json& data = cases["data"][reference["data"].get<std::string>()];
    const Settings settings = settings_from(reference["settings"]);
    const Run run =
        train({Table::from_rows(flattened(data["X"]), data["X"][0].size()), data["y"].get<std::vector<std::uint8_t>>()},
              settings, {.standardize = reference["settings"].value("standardize", false)})
            .value();

    const json& expected = reference["expected"];
    const json& history = expected["history"];
    // The last bit of a normal draw depends on the library's logarithm.
    const bool drawn = settings.init == Init::normal || settings.init == Init::normal_bias_first;
    const double tolerance = !run.task().traits.mistake_driven || drawn ? 1e-9 : 0;
    CHECK(is_close(run.model().weights, expected["weights"].get<Numbers>(), tolerance));
    CHECK(is_close(run.model().bias, expected["bias"].get<double>(), tolerance));
    CHECK(is_close(run.history().weights, flattened(history["weights"]), tolerance));
    CHECK(is_close(run.history().bias, history["bias"].get<Numbers>(), tolerance));
    CHECK(is_close(run.history().loss, history["loss"].get<Numbers>()));
    CHECK(run.history().updates == history["updates"].get<Counts>());
    CHECK(run.history().errors == history["errors"].get<Counts>());

    const Verdict verdict = judge(run);
    CHECK(verdict.status == named<Status>(expected, "status", {"converged", "unfinished", "diverged"}));
    const json& converged_at = expected["convergedAt"];
    CHECK(verdict.converged_at.value_or(0) == (converged_at.is_null() ? 0 : converged_at.get<std::size_t>()));
  }
}

}  // namespace
}  // namespace perceptron_lab::testing
