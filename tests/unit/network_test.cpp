#include "inkling/engine/network.hpp"

#include "engine_support.hpp"
#include "inkling/engine/inspection.hpp"
#include "inkling/engine/pass.hpp"
#include "inkling/engine/trainer.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include <algorithm>
#include <utility>

using namespace inkling;
using namespace inkling::testing;
using Catch::Matchers::ContainsSubstring;
using Values = std::vector<float>;

namespace {

constexpr const char* everyLayer = R"({"input": [6, 6, 2], "layers": [
  {"type": "conv", "filters": 3, "kernel": 3, "padding": "same", "bias": false},
  {"type": "batchNorm", "activation": "relu"}, {"type": "maxPool", "size": 2},
  {"type": "batchNorm"}, {"type": "dropout", "rate": 0.25}, {"type": "dense", "units": 5},
  {"type": "batchNorm", "activation": "tanh"},
  {"type": "dense", "units": 3, "activation": "softmax"}]})";

Values unfoldedOutputs(const Network& network, const Values& inputs) {
  const std::size_t rows = network.countRows(inputs);
  Pass pass;
  pass.prepare(network, rows, false);
  const float* outputs = pass.forward(network, inputs.data(), rows);
  return {outputs, outputs + rows * network.outputSize()};
}

}  // namespace

TEST_CASE("an architecture survives the way through JSON") {
  const Architecture architecture = architectureFromJson(everyLayer);
  CHECK(architecture.loss == Loss::crossEntropy);
  CHECK(architectureFromJson(toJson(architecture)) == architecture);
}

TEST_CASE("an architecture that cannot work is refused with its layer and cause") {
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"({"type": "dense"})", "layers[0].units must be a whole number"},
      {R"({"type": "dense", "units": 2.5})", "but is 2.5"},
      {R"({"type": "dense", "units": 2, "activaton": "relu"})", "activaton is not a setting"},
      {R"({"type": "lstm"})", "layers[0].type must be one of"},
      {R"({"type": "conv", "filters": 1, "kernel": 9})", "a kernel of 9 does not fit"},
      {R"({"type": "maxPool", "size": 8}, {"type": "maxPool", "size": 2})", "layers[1] (maxPool)"},
      {R"({"type": "dropout", "rate": 1})", "rate must be"},
      {R"({"type": "dense", "units": 1, "activation": "softmax"})", "softmax over one unit"},
      {R"({"type": "dense", "units": 312500})", "20 million parameters"},
      {R"({"type": "dense", "units": 67108864})", "20 million parameters"},  // 2³² weights
      {"", "layers must list"}};
  for (const auto& [layers, cause] : cases) {
    const std::string json = R"({"input": [8, 8, 1], "layers": [)" + layers + "]}";
    CHECK_THROWS_WITH(Network(architectureFromJson(json)), ContainsSubstring(cause));
  }
  CHECK(countValues({{64}, {{.units = 312'500, .bias = false}}}) == maxParameters);
}

TEST_CASE("starting weights fill He's range for ReLU and Glorot's for the rest") {
  const Network network({{600},
                         {{.units = 150, .activation = Activation::relu},
                          {.units = 450, .activation = Activation::tanh}}});
  for (const char* name : {"layers.0.weight", "layers.1.weight"}) {  // √(6 / 600) in both
    const auto [least, most] = std::ranges::minmax(network.values(name));
    requireClose(Values{least, most}, std::vector{-0.1, 0.1}, 1e-4);
  }
}

TEST_CASE("prediction folds batch normalisation away, and follows further training") {
  Random random(1);
  Network network(architectureFromJson(everyLayer), 2);
  const Values inputs = randomValues(random, 6 * network.inputSize());
  const Dataset data(6, inputs, oneHot(std::vector{0, 1, 2, 0, 1, 2}, 3));
  Trainer trainer(network, data, {.learningRate = 0.05F});
  Values earlier;
  for (int round = 0; round < 2; ++round) {
    trainer.steps(10);
    const Values outputs = network.predict(inputs);
    requireClose(outputs, unfoldedOutputs(network, inputs), 1e-5);
    CHECK(outputs != std::exchange(earlier, outputs));
  }
  CHECK(network.folded().layerCount() == 5);  // a normalisation after a pool has to stay
}

TEST_CASE("an explained step shows a blackboard's numbers") {
  Network network({{2}, {{.units = 1, .activation = Activation::tanh}, {.units = 1}}});
  network.setValues("layers.0.weight", Values{0.5F, -0.25F});
  network.setValues("layers.1.weight", Values{2});
  const ExplainedStep step = explainStep(network, Values{2, 1}, Values{1}, 0.1F, Rule::gradient);

  const double hidden = std::tanh(0.75);
  const double error = 1 - 2 * hidden;
  const double delta = 2 * error * (1 - hidden * hidden);
  requireClose(step.layers[0].sums, std::vector{0.75}, 1e-6);
  requireClose(step.layers[1].errors, std::vector{error}, 1e-6);
  requireClose(step.layers[0].errors, std::vector{2 * error}, 1e-5);
  requireClose(step.layers[0].weightChanges, std::vector{0.2 * delta, 0.1 * delta}, 1e-6);
  requireClose(network.values("layers.0.bias"), std::vector{0.1 * delta}, 1e-6);
  requireClose(Values{step.lossBefore}, std::vector{error * error / 2}, 1e-6);
  CHECK(step.lossAfter < step.lossBefore);
}
