#include "inkling/engine/trainer.hpp"

#include "engine_support.hpp"
#include "inkling/engine/evaluation.hpp"
#include "inkling/error.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include <algorithm>
#include <atomic>
#include <cstdlib>

using namespace inkling;
using namespace inkling::testing;
using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::WithinAbs;
using Catch::Matchers::WithinRel;

namespace {

std::atomic<std::size_t> allocations = 0;

Architecture everyLayer() {
  return {{12, 12, 2},
          {{.type = LayerType::conv, .filters = 16, .kernel = 3, .padding = Padding::same},
           {.type = LayerType::batchNorm, .activation = Activation::relu},
           {.type = LayerType::conv, .filters = 8, .kernel = 3, .activation = Activation::relu},
           {.type = LayerType::maxPool, .size = 2},
           {.type = LayerType::dropout, .rate = 0.2F},
           {.units = 300, .activation = Activation::tanh},
           {.units = 2, .activation = Activation::softmax}},
          Loss::crossEntropy};
}

Dataset randomImages(std::size_t rows) {
  Random random(1);
  std::vector<int> labels(rows);
  std::ranges::generate(labels, [&] { return static_cast<int>(random.below(2)); });
  return {rows, randomValues(random, rows * 12 * 12 * 2), oneHot(labels, 2)};
}

std::vector<float> valuesOf(const Network& network) {
  return {network.values().begin(), network.values().end()};
}

/// y = w · x + b, starting from w = 1 and b = 1.
Network line() {
  Network network({{1}, {{.units = 1}}});
  network.setValues("layers.0.weight", std::vector{1.0F});
  network.setValues("layers.0.bias", std::vector{1.0F});
  return network;
}

}  // namespace

// Counts allocations. The forms that are not replaced call these.
// NOLINTBEGIN(cppcoreguidelines-no-malloc)
void* operator new(std::size_t size, std::align_val_t alignment) {
  ++allocations;
  const auto step = static_cast<std::size_t>(alignment);
  return std::aligned_alloc(step, (size / step + 1) * step);
}
void* operator new(std::size_t size) { return operator new(size, std::align_val_t{16}); }
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  return operator new(size);
}
__attribute__((noinline)) void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { operator delete(memory); }
void operator delete(void* memory, std::align_val_t /*step*/) noexcept { operator delete(memory); }
// NOLINTEND(cppcoreguidelines-no-malloc)

TEST_CASE("each optimiser takes the steps worked out from its formula") {
  // With x = 2 and t = 0, the error is e = 2w + b; the gradient is 2e for w and e for b.
  struct Worked {
    TrainingOptions options;
    float weight;
    float bias;
  };
  constexpr auto sgd = OptimizerType::sgd;
  const auto [options, weight, bias] = GENERATE(
      // e = 3, 1.5, 0.75
      Worked{{.optimizer = sgd, .learningRate = 0.1F}, -0.05F, 0.475F},
      // e = 3, 1.5, 0; b's velocity is 3, 3, 1.5
      Worked{{.optimizer = sgd, .learningRate = 0.1F, .momentum = 0.5F}, -0.5F, 0.25F},
      // w = 0.3, 0.01, -0.11 and e = 3, 1.3, 0.59
      Worked{{.optimizer = sgd, .learningRate = 0.1F, .l2 = 1}, -0.109F, 0.511F},
      // w = 0.3, -0.06, and then the sign turns; e = 3, 1.3, 0.45
      Worked{{.optimizer = sgd, .learningRate = 0.1F, .l1 = 1}, -0.05F, 0.525F},
      // Adam's first step is the rate itself; the next two are 0.0995878 and 0.0988259.
      Worked{{.learningRate = 0.1F}, 0.7015863F, 0.7015863F},
      Worked{{.learningRate = 0.1F, .weightDecay = 0.5F}, 0.5744994F, 0.7024057F});
  Network network = line();
  const Dataset data(1, {2.0F}, {0.0F});
  Trainer(network, data, options).steps(3);
  CHECK_THAT(network.values("layers.0.weight")[0], WithinAbs(weight, 2e-6));
  CHECK_THAT(network.values("layers.0.bias")[0], WithinAbs(bias, 2e-6));
}

TEST_CASE("one cycle rises to its peak, falls to almost nothing and stays there") {
  const TrainingOptions options{
      .learningRate = 1, .schedule = Schedule::oneCycle, .totalSteps = 100};
  CHECK_THAT(learningRateAt(options, 0), WithinRel(0.04F));
  CHECK_THAT(learningRateAt(options, 15), WithinRel(0.52F));
  CHECK_THAT(learningRateAt(options, 30), WithinRel(1.0F));
  CHECK_THAT(learningRateAt(options, 65), WithinAbs(0.5, 1e-5));
  CHECK_THAT(learningRateAt(options, 500), WithinRel(4e-6F));
}

TEST_CASE("an epoch sees each row once, the last short batch too") {
  Network network = line();
  const Dataset data(5, {1, 2, 3, 4, 5}, {0, 0, 0, 0, 0});
  Trainer trainer(network, data, {.learningRate = 0, .batchSize = 2});
  const Progress progress = trainer.epoch();
  CHECK(progress.steps == 3);
  CHECK(progress.rows == 5);
  CHECK_THAT(progress.loss, WithinRel((4 + 9 + 16 + 25 + 36) / 10.0F));

  trainer.configure({.learningRate = 0, .batchSize = 1});
  const auto order = [&] {
    std::vector<float> losses(5);
    std::ranges::generate(losses, [&] { return trainer.steps(1).loss; });
    return losses;
  };
  const auto first = order();
  const auto second = order();
  CHECK(first != second);
  CHECK(std::ranges::is_permutation(first, second));
}

TEST_CASE("the same seed and threads give the same bits, however the work is sliced", "[threads]") {
  const Threads threads(GENERATE(1, 2, 3));
  const Dataset data = randomImages(150);
  Network whole(everyLayer(), 5);
  Network sliced(everyLayer(), 5);
  const auto start = valuesOf(whole);
  Trainer(whole, data, {.batchSize = 64}).steps(6);
  Trainer trainer(sliced, data, {.batchSize = 64});
  while (trainer.epochCount() < 2) {
    trainer.runFor(0);
    evaluate(sliced, data);
  }
  CHECK(valuesOf(whole) == valuesOf(sliced));
  CHECK(valuesOf(whole) != start);
}

TEST_CASE("a training step allocates nothing") {
  const Threads threads(GENERATE(1, 2));
  const Dataset data = randomImages(100);
  Network network(everyLayer(), 1);
  const std::size_t atStart = allocations;
  Trainer trainer(network, data, {.batchSize = 64});
  const std::size_t before = allocations;
  trainer.steps(5);
  const std::size_t after = allocations;
  CHECK(before > atStart);
  CHECK(after == before);
}

TEST_CASE("training that runs away stops, says why and keeps weights that work") {
  Network network = line();
  const Dataset data(2, {20.0F, -30.0F}, {1.0F, 2.0F});
  const float momentum = GENERATE(0.0F, 0.9F);
  Trainer trainer(network, data,
                  {.optimizer = OptimizerType::sgd, .learningRate = 10, .momentum = momentum});
  const auto train = [&] {
    for (int epoch = 0; epoch < 100; ++epoch) {
      trainer.epoch();
    }
  };
  CHECK_THROWS_WITH(train(), ContainsSubstring("learning rate is probably too high"));
  CHECK_THROWS_AS(train(), DivergedError);
  const float loss = evaluate(network, data).loss;
  REQUIRE(std::isfinite(loss));
  trainer.configure({.optimizer = OptimizerType::sgd, .learningRate = 1e-3F});
  trainer.steps(50);
  CHECK(evaluate(network, data).loss < loss);
}

TEST_CASE("data is refused with the row and column of a NaN") {
  CHECK_THROWS_WITH(Dataset(3, {1, 2, 3, 4, 5, NAN}, {0, 0, 0}),
                    ContainsSubstring("inputs has NaN at row 3, column 2"));
  CHECK_THROWS_WITH(Dataset(2, {1, 2, 3}, {0, 0}), ContainsSubstring("do not divide into 2 rows"));
}

TEST_CASE("evaluation counts classes and explains variance") {
  Network identity({{2}, {{.units = 2, .bias = false}}});
  identity.setValues("layers.0.weight", std::vector<float>{1, 0, 0, 1});
  const Dataset data(4, std::vector<std::uint8_t>{4, 2, 2, 4, 4, 2, 4, 2},
                     oneHot(std::vector{0, 1, 1, 0}, 2), {.scale = 0.5F, .offset = -1});
  const Evaluation result = evaluate(identity, data);
  CHECK(result.confusion == std::vector<std::uint32_t>{2, 0, 1, 1});
  CHECK(result.accuracy == 0.75F);
  CHECK(result.loss == 0.25F);
  CHECK(result.r2 == 0);
}

TEST_CASE("cross-entropy stays exact where an output rounds to zero") {
  const Activation activation = GENERATE(Activation::softmax, Activation::sigmoid);
  Network network(
      {{1}, {{.units = 2, .bias = false, .activation = activation}}, Loss::crossEntropy});
  network.setValues("layers.0.weight", std::vector<float>{500, -500});
  CHECK_THAT(evaluate(network, Dataset(1, {1.0F}, {0.0F, 1.0F})).loss, WithinRel(1000.0F));
}

TEST_CASE("an error in a thread reaches the caller, and the threads carry on", "[threads]") {
  const Threads threads(2);
  const auto failLast = [](std::size_t, std::size_t end, std::size_t) {
    if (end == 2) {
      throw Error("Failed.");
    }
  };
  CHECK_THROWS_WITH(parallelFor(2, 1'000'000, failLast), "Failed.");
  std::atomic<std::size_t> items = 0;
  parallelFor(7, 1'000'000,
              [&](std::size_t begin, std::size_t end, auto) { items += end - begin; });
  CHECK(items == 7);
}
