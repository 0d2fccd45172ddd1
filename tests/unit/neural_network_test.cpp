// The two articles' networks, against what the articles' own programs worked out.

#include "inkling/engine/neural_network.hpp"

#include "engine_support.hpp"
#include "inkling/engine/trainer.hpp"
#include "inkling/error.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

using namespace inkling;
using namespace inkling::testing;
using Catch::Matchers::ContainsSubstring;
using Values = std::vector<float>;

TEST_CASE("100 epochs of XOR end on the weights of Hagsten's program") {
  NeuralNetwork net(2, 5, 1, 1.8F);
  net.setWeights({Values{0.271F, -0.096F, -0.334F, 0.485F, -0.391F, -0.193F, 0.302F, -0.054F,
                         -0.275F, -0.489F},
                  Values{0.265F, -0.471F, -0.492F, 0.01F, -0.118F}});
  for (int epoch = 0; epoch < 100; ++epoch) {
    for (const float a : {0.01F, 0.99F}) {
      for (const float b : {0.01F, 0.99F}) {
        net.train(Values{a, b}, Values{a == b ? 0.01F : 0.99F});
      }
    }
  }
  requireClose(net.weights()[0],
               std::vector{0.898450, -3.657411, -2.038359, -2.580075, -4.451117, -4.862228,
                           0.403735, -2.872420, -2.588292, -3.208595},
               1e-4);
  requireClose(net.weights()[1], std::vector{1.213582, -0.432025, -3.642039, 0.908345, -0.932419},
               1e-4);
  requireClose(net.query(Values{0.99F, 0.01F}), std::vector{0.774208}, 1e-4);
}

TEST_CASE("the single neuron ends on the second article's weights") {
  Network neuron({{3}, {{.units = 1, .bias = false, .activation = Activation::sigmoid}}});
  neuron.setValues("layers.0.weight", Values{-0.50266283F, -0.77851205F, -0.06597864F});
  const Dataset data(4, {0, 0, 1, 1, 1, 1, 1, 0, 1, 0, 1, 1}, {0, 1, 1, 0});
  Trainer(neuron, data, {.optimizer = OptimizerType::sgd, .learningRate = 4}).steps(10'000);
  requireClose(neuron.values("layers.0.weight"), std::vector{9.672667, -0.208772, -4.628919}, 1e-3);
  requireClose(neuron.predict(Values{1, 0, 0}), std::vector{0.999937}, 1e-6);
}

// tests/api/classic.test.js expects the same numbers from WebAssembly.
TEST_CASE("a seed gives the starting weights and shuffles that SplitMix64 prescribes") {
  const NeuralNetwork net(3, 1, 1, 0.1F, 1);
  CHECK(net.weights()[0] == Values{1116717 * 0x1p-24F, 4123533 * 0x1p-24F, 7902114 * 0x1p-24F});
  std::vector order{0, 1, 2, 3, 4, 5, 6, 7};
  Random(5).shuffle(order);
  CHECK(order == std::vector{7, 2, 6, 4, 0, 1, 5, 3});
}

TEST_CASE("wrong rows and weights are refused, and change nothing") {
  NeuralNetwork net(2, 3, 1, 0.5F);
  const auto before = net.weights();
  CHECK_THROWS_WITH(net.train(Values{1}, Values{1}), ContainsSubstring("inputs must hold 2"));
  CHECK_THROWS_WITH(net.train(Values{1, 1}, Values{NAN}), ContainsSubstring("targets has NaN"));
  CHECK_THROWS_AS(net.train(Values{0, 1}, Values{1e30F}), DivergedError);
  CHECK_THROWS_WITH(net.setWeights({Values(6), Values(2)}), ContainsSubstring("weights[1]"));
  CHECK(net.weights() == before);
  CHECK_THROWS_WITH(NeuralNetwork(2, 0, 1, 0.5F), ContainsSubstring("hidden"));
}
