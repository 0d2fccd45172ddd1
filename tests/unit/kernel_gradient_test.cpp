// Whole networks against plain ones: outputs, losses, and gradients by finite differences.

#include "engine_support.hpp"
#include "inkling/engine/pass.hpp"
#include "plain_network.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

using namespace inkling;
using namespace inkling::testing;
using enum LayerType;
using Activation::linear, Activation::relu, Activation::sigmoid, Activation::softmax;

namespace {

/// Moves biases and statistics off their starting values, where mistakes could cancel.
Network unsettled(const Architecture& architecture, Random& random) {
  Network network(architecture, random.next());
  for (const Parameter& parameter : network.parameters()) {
    if (parameter.role != Parameter::Role::weight) {
      for (float& value : network.editValues().subspan(parameter.offset, parameter.size())) {
        value += random.uniform(-0.3F, 0.3F);
      }
    }
  }
  return network;
}

/// Compares about 24 of the slopes from `first` on, and returns the largest of them.
template <class Slopes, class Loss>
double checkSlopes(Doubles& values, std::size_t first, std::size_t count, const Slopes& slopes,
                   const Loss& loss) {
  constexpr double step = 1e-6;
  Doubles actual;
  Doubles expected;
  double largest = 0;
  for (std::size_t i = first; i < first + count; i += (count / 24) | 1) {
    const double original = values[i];
    values[i] = original + step;
    const double above = loss();
    values[i] = original - step;
    expected.push_back((above - loss()) / (2 * step));
    values[i] = original;
    actual.push_back(slopes[i]);
    largest = std::max(largest, std::abs(expected.back()));
  }
  requireClose(actual, expected, 2e-5 + 1e-3 * largest);
  return largest;
}

/// Returns the least, over the learned parameters, of a parameter's largest slope.
double checkNetwork(const Architecture& architecture, std::size_t rows, std::uint64_t seed) {
  INFO(toJson(architecture) << " on " << rows << " rows");
  Random random(seed);
  Network network = unsettled(architecture, random);
  const auto inputs = randomValues(random, rows * network.inputSize());
  auto targets = randomValues(random, rows * network.outputSize());
  std::ranges::transform(targets, targets.begin(), [](float t) { return std::abs(t); });
  Doubles x(inputs.begin(), inputs.end());
  PlainNetwork plain(network);
  requireClose(network.predict(inputs), plain.forward(x), 1e-4);

  Pass pass;
  pass.prepare(network, rows, true);
  pass.observer = [&](std::size_t layer, Pass::Stage stage, std::span<const float> values) {
    const LayerSpec& spec = architecture.layers[layer];
    if (spec.type == dropout && stage == Pass::Stage::outputs) {
      for (const float value : values) {
        plain.dropoutFactors[layer].push_back(value == 0 ? 0 : 1 / (1.0 - spec.rate));
      }
    }
  };
  pass.forward(network, inputs.data(), rows, random);
  plain.training = true;
  const auto totalLoss = [&] { return plain.totalLoss(x, targets); };
  const auto meanLoss = [&] { return totalLoss() / static_cast<double>(rows); };
  REQUIRE(std::abs(pass.loss(network, targets.data()) - totalLoss()) <= 1e-4 * (1 + totalLoss()));

  Buffer gradients(network.learnedEnd());
  std::vector<float> inputError(inputs.size());
  pass.backward(network, targets.data(), Rule::gradient, gradients.data(), inputError.data());
  double least = checkSlopes(x, 0, x.size(), inputError, totalLoss);
  for (const Parameter& parameter : network.parameters()) {
    INFO(parameter.name);
    if (parameter.role != Parameter::Role::statistic) {
      least = std::min(least, checkSlopes(plain.values, parameter.offset, parameter.size(),
                                          gradients, meanLoss));
    }
  }
  return least;
}

void checkNotFlat(const Architecture& architecture, std::size_t rows) {
  INFO(toJson(architecture));
  CHECK(checkNetwork(architecture, rows, 1) > 1e-4);
}

Architecture randomArchitecture(Random& random) {
  const auto upTo = [&](std::size_t most) { return 1 + random.below(most); };
  const auto anyActivation = [&] { return static_cast<Activation>(random.below(4)); };
  Architecture architecture{{2 + upTo(8), 2 + upTo(8), upTo(4)}, {}, Loss::mse};
  std::size_t side = std::min(architecture.input[0], architecture.input[1]);
  for (std::size_t count = upTo(4); count > 0; --count) {
    LayerSpec spec{.type = static_cast<LayerType>(1 + random.below(4))};
    if (spec.type == conv) {
      spec.filters = upTo(19);
      spec.kernel = upTo(std::min<std::size_t>(side, 4));
      spec.padding = random.chance(0.5F) ? Padding::same : Padding::valid;
      spec.bias = random.chance(0.7F);
      side -= spec.padding == Padding::same ? 0 : spec.kernel - 1;
    } else if (spec.type == maxPool) {
      // Dropout's zeros would tie in a window, where the loss has no slope.
      const bool afterDropout =
          std::ranges::count(architecture.layers, dropout, &LayerSpec::type) > 0;
      spec.size = afterDropout ? 1 : upTo(std::min<std::size_t>(side, 3));
      side /= spec.size;
    } else if (spec.type == dropout) {
      spec.rate = 0.25F;
    }
    spec.activation = spec.type == conv || spec.type == batchNorm ? anyActivation() : linear;
    architecture.layers.push_back(spec);
  }
  architecture.layers.push_back({.units = upTo(40), .activation = anyActivation()});
  const bool classifies = random.chance(0.5F);
  architecture.layers.push_back(
      {.units = 1 + upTo(10), .activation = classifies ? softmax : anyActivation()});
  architecture.loss = classifies ? Loss::crossEntropy : Loss::mse;
  return architecture;
}

}  // namespace

TEST_CASE("three hidden layers with bias follow the exact gradient") {
  const Activation activation = GENERATE(linear, sigmoid, Activation::tanh, relu);
  const LayerSpec hidden{.units = 5, .activation = activation};
  checkNotFlat({{4}, {hidden, hidden, hidden, {.units = 3, .activation = activation}}}, 3);
}

TEST_CASE("softmax follows the gradient in a hidden layer and under mse") {
  checkNotFlat({{4}, {{.units = 5, .activation = softmax}, {.units = 3, .activation = softmax}}},
               3);
}

TEST_CASE("cross-entropy follows the gradient after softmax and after sigmoid") {
  const Activation activation = GENERATE(softmax, sigmoid);
  checkNotFlat({{4}, {{.units = 3, .activation = activation}}, Loss::crossEntropy}, 5);
}

TEST_CASE("convolutions follow the gradient") {
  const Padding padding = GENERATE(Padding::valid, Padding::same);
  const auto kernel = GENERATE(as<std::size_t>{}, 1, 2, 3, 5);
  const auto filters = GENERATE(as<std::size_t>{}, 3, 16);
  const LayerSpec spec{.type = conv, .filters = filters, .kernel = kernel, .padding = padding};
  checkNotFlat({{7, 6, 2}, {spec}}, 14);
}

TEST_CASE("pooling, dropout and batch normalisation follow the gradient") {
  checkNotFlat({{7, 5, 3}, {{.type = maxPool, .size = 2}}}, 2);
  checkNotFlat({{7, 6, 5}, {{.type = maxPool, .size = 3}}}, 2);
  checkNotFlat({{9}, {{.units = 8}, {.type = dropout, .rate = 0.4F}}}, 6);
  checkNotFlat({{3, 4, 5}, {{.type = batchNorm, .activation = Activation::tanh}}}, 4);
  checkNotFlat({{6}, {{.type = batchNorm}}}, 7);
  checkNotFlat({{6}, {{.type = batchNorm}}}, 1);
}

TEST_CASE("random architectures match plain networks") {
  for (std::uint64_t seed = 0; seed < 120; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    checkNetwork(randomArchitecture(random), seed % 5 == 0 ? 1 : 4 + random.below(6), seed);
  }
}

TEST_CASE("a network large enough for threads follows the gradient", "[threads]") {
  const Threads threads(2);
  const LayerSpec spec{.type = conv,
                       .filters = 12,
                       .kernel = 3,
                       .padding = Padding::same,
                       .activation = Activation::tanh};
  checkNotFlat({{10, 10, 9}, {spec}}, 9);
}
