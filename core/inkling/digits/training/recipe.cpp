#include "inkling/digits/training/recipe.hpp"

#include "inkling/digits/training/lessons.hpp"
#include "inkling/engine/dataset.hpp"
#include "inkling/engine/trainer.hpp"

#include <cmath>
#include <utility>

namespace inkling {
namespace {

constexpr std::size_t batchSize = 128;
constexpr float labelSmoothing = 0.03F;

Architecture digitArchitecture() {
  Architecture net{.input = {imageSide, imageSide, 1}, .layers = {}, .loss = Loss::crossEntropy};
  const auto conv = [&](std::size_t filters, std::size_t kernel, Padding padding) {
    net.layers.push_back({.type = LayerType::conv,
                          .filters = filters,
                          .kernel = kernel,
                          .padding = padding,
                          .bias = false});
    net.layers.push_back({.type = LayerType::batchNorm, .activation = Activation::relu});
  };
  const auto pool = [&] { net.layers.push_back({.type = LayerType::maxPool, .size = 2}); };

  conv(16, 5, Padding::same);   // 28×28
  pool();                       // 14×14
  conv(32, 3, Padding::same);   // 14×14
  conv(32, 3, Padding::valid);  // 12×12
  pool();                       // 6×6
  conv(64, 3, Padding::same);   // 6×6
  pool();                       // 3×3
  conv(64, 3, Padding::same);   // 3×3
  net.layers.push_back({.type = LayerType::dropout, .rate = 0.2F});
  net.layers.push_back({.units = classCount, .activation = Activation::softmax});
  return net;
}

Dataset toDataset(LabelledImages lessons) {
  constexpr float low = labelSmoothing / classCount;
  return {lessons.size(), std::move(lessons.pixels),
          oneHot(lessons.labels, classCount, low, 1 - labelSmoothing + low),
          ByteScaling{.scale = 1.0F / 255}};
}

/// Bits that are zero cost nothing once a server has compressed the file, which takes a quarter off
/// the download. Predictions hardly change.
Network withShortWeights(Network network) {
  constexpr int significantBits = 7;
  for (float& weight : network.editValues().first(network.weightsEnd())) {
    int exponent = 0;
    const float fraction = std::frexp(weight, &exponent);
    weight =
        std::ldexp(std::round(std::ldexp(fraction, significantBits)), exponent - significantBits);
  }
  return network;
}

}  // namespace

Network trainDigitNetwork(const LabelledImages& mnist, const DigitRecipe& recipe,
                          const EpochReport& report) {
  Random random(recipe.seed);
  Network network(digitArchitecture(), random.next());
  const auto lessonsFor = [&](std::size_t epoch) {
    // The last epochs see digits nearly as they were written.
    const bool finishing = epoch * 10 > recipe.epochs * 9;
    return toDataset(makeLessons(mnist, finishing ? 0.5F : 1, random));
  };

  Dataset lessons = lessonsFor(1);
  Trainer trainer(network, lessons,
                  {.learningRate = 0.004F,
                   .batchSize = batchSize,
                   .weightDecay = 0.05F,
                   .schedule = Schedule::oneCycle,
                   .totalSteps = recipe.epochs * ((lessons.rows() + batchSize - 1) / batchSize)});
  for (std::size_t epoch = 1; epoch <= recipe.epochs; ++epoch) {
    if (epoch > 1) {
      lessons = lessonsFor(epoch);
      trainer.setData(lessons);
    }
    report(epoch, trainer.epoch().loss, network);
  }
  return withShortWeights(network.folded());
}

}  // namespace inkling
