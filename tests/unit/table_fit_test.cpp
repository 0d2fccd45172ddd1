#include "engine_support.hpp"
#include "inkling/files/model_file.hpp"
#include "inkling/tables/fit.hpp"
#include "inkling/tables/prediction.hpp"
#include "table_support.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <catch2/matchers/catch_matchers_vector.hpp>

#include "inkling/tables/fitting/ensemble.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

using namespace inkling;
using Catch::Matchers::Approx;
using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::WithinAbs;
using Floats = std::vector<float>;

namespace {

/// Sold where a red thing is small or a blue one is large. Each row comes `copies` times.
Table shop(int rows, int copies = 1) {
  std::string text = "size,colour,noise,sold\n";
  for (int row = 0; row < rows * copies; ++row) {
    const int size = row % rows;
    const bool red = size % 2 == 0;
    text += sentence(size, ".5,", red ? "red," : "blue,", size * 37 % 11,
                     (size < rows / 2) == red ? ",yes\n" : ",no\n");
  }
  return readTable(text);
}

}  // namespace

TEST_CASE("folds are stratified, hold every row out once, and keep identical rows together") {
  const Table table = shop(40, 3);
  const Problem problem(table, {});
  const Splitter splitter(problem);
  CHECK(splitter.distinctRows() == 40);
  Random random(GENERATE(1, 2, 3));
  std::multiset<std::uint32_t> heldOut;
  for (const Split& split : splitter.split(problem.rows, 5, 5, random)) {
    heldOut.insert(split.heldOut.begin(), split.heldOut.end());
    CHECK(split.training.size() == 96);
    const auto isSold = [&](std::uint32_t row) { return problem.answers[row] == 0; };
    CHECK(std::ranges::count_if(split.heldOut, isSold) == 12);
    for (const std::uint32_t row : split.heldOut) {
      CHECK(std::ranges::binary_search(split.heldOut, (row + 40) % 120));
    }
  }
  CHECK(std::ranges::equal(heldOut, problem.rows));
}

TEST_CASE("features are measured on the training rows alone, and encoded from them") {
  const Table table = readTable("x,c,y\n1.5,a,p\n2.5,b,q\n3.5,a,p\n,,q\n12.5,z,p\n,,q\n");
  const Problem problem(table, {});
  Preparation preparation = problem.outline;
  measureFeatures(preparation.features, problem.sources, {0, 1, 2, 3});
  const Feature& x = preparation.features[0];
  CHECK(x.typical == 2.5F);
  CHECK(x.max == 3.5F);
  CHECK(preparation.features[1].labels == std::vector<std::string>{"a", "b"});

  // x, x is a gap, c is a, c is b, c is a gap
  const Encoder encoder(preparation, problem.sources);
  CHECK_THAT(encoder.encode(RowList{2, 5}, false),
             Approx(Floats{1 / x.scale, 0, 1, 0, 0, /**/ 0, 1, 0, 0, 1}));
  const Floats unseen = encoder.encode(RowList{4}, false);
  CHECK_THAT(unseen, Approx(Floats{4 + std::log(10 / x.scale - 3), 0, 0, 0, 0}));
}

TEST_CASE("a merged network gives the weighted sum of its parts") {
  const LayerSpec hidden{.units = 4, .activation = Activation::relu};
  const std::vector<WeightedNetwork> parts{
      {Network({{3}, {hidden, hidden, {.units = 2}}}, 1, 1), 0.5F},
      {Network({{2}, {hidden, hidden, {.units = 2}}}, 2, 1), 0.3F},
      {Network({{2}, {{.units = 2}}}, 3, 1), 0.2F}};
  const Floats inputs{0.3F, -2, 1};
  Floats expected{7, 7};
  for (const auto& [network, weight] : parts) {
    const Floats outputs = network.predict(std::span(inputs).first(network.inputSize()));
    expected = {expected[0] + weight * outputs[0], expected[1] + weight * outputs[1]};
  }
  CHECK_THAT(merge(parts, 3, 7, false).predict(inputs), Approx(expected));
}

TEST_CASE("fit learns an interaction, reports on it, and its model survives a file", "[threads]") {
  const testing::Threads threads(2);
  const Table table = shop(80);
  const auto [network, report] = fit(table, {.seed = 1});
  CHECK(report.score > 0.9);
  CHECK_THAT(report.baseline, WithinAbs(0.5, 1e-9));
  CHECK(report.rowsScored == 80);
  CHECK_THAT((report.confusion[0] + report.confusion[3]) / 80.0, WithinAbs(report.score, 1e-9));
  CHECK(report.importances[1].value > 0.3);
  CHECK(report.importances[2].name == "noise");
  CHECK_FALSE(report.giveaway);

  const Network opened = loadModel(saveModel(network));
  const TableModel model(opened);
  CHECK(toJson(model.preparation()) == network.metadata.at(preparationKey));
  const Table others = readTable("Colour,size,noise\nRED,5,1\nblue,5,1\nblue,70,\n");
  CHECK(predictTable(model, others) == Floats{0, 1, 0});
}

TEST_CASE("damaged or newer notes on the table are refused") {
  const std::string notes =
      R"({"version":1,"target":"y","task":"regress","labels":[],"columns":["x","y"],)"
      R"("hadHeader":true,"features":[{"name":"x","kind":"number","decimal":",","unit":"",)"
      R"("gapMarkers":[-999],"marksGaps":false,"mostlyGaps":false,)"
      R"("min":0,"max":9,"center":1,"scale":2,"knots":[]}]})";
  Network network({{1}, {{.units = 1}}});
  network.setValues("layers.0.weight", Floats{10});
  network.metadata[preparationKey] = notes;
  // These notes are of the first version, which every release must go on reading.
  const std::array<std::string, 1> cell{"1,500"};
  CHECK(TableModel(network).predictRow({"x"}, cell).answer == 2.5F);

  const auto [from, to, message] = GENERATE(table<std::string, std::string, std::string>({
      {"\"version\":1", "\"version\":2", "newer release"},
      {"\"scale\":2", "\"scale\":0", "scale"},
      {"\"knots\":[]", "\"knots\":[2,1]", "knots"},
      {"\"marksGaps\":false", "\"marksGaps\":true", "do not suit"},
      {"[\"x\",\"y\"]", "[\"y\"]", "do not suit"},
      {"}]}", "", "damaged"},
  }));
  network.metadata[preparationKey].replace(notes.find(from), from.size(), to);
  CHECK_THROWS_WITH(TableModel(network), ContainsSubstring(message));
}

TEST_CASE("a target near a float's limit is refused, since its predictions would overflow") {
  const auto fitWith = [](std::string_view extreme) {
    const Table table = readTable(sentence("x,y\n1.5,2\n2.5,4\n3.5,", extreme, "\n4.5,7\n5.5,9\n"));
    return fit(table, {.target = "y", .task = Task::regress});
  };
  CHECK_THROWS_WITH(fitWith("-3.4e38"), ContainsSubstring("-3.4e+38 in row 3"));
  CHECK(std::isfinite(fitWith("-1e30").report.score));
}
