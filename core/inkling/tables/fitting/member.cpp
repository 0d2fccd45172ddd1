#include "inkling/tables/fitting/member.hpp"

#include "inkling/engine/evaluation.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <limits>
#include <utility>

namespace inkling {
namespace {

Architecture architectureOf(const Recipe& recipe, const Dataset& data, bool classifies) {
  Architecture architecture{{data.inputSize()}, {}, classifies ? Loss::crossEntropy : Loss::mse};
  for (int layer = 0; layer < 2 && recipe.units > 0; ++layer) {
    architecture.layers.push_back({.units = recipe.units, .activation = Activation::relu});
    if (recipe.dropout > 0) {
      architecture.layers.push_back({.type = LayerType::dropout, .rate = recipe.dropout});
    }
  }
  architecture.layers.push_back(
      {.units = data.targetSize(),
       .activation = classifies ? Activation::softmax : Activation::linear});
  return architecture;
}

/// Starts with small weights, so that what a column does not prove counts for little.
Network startingNetwork(const Recipe& recipe, const Dataset& data, bool classifies,
                        std::uint64_t seed) {
  Network network(architectureOf(recipe, data, classifies), seed);
  for (float& weight : network.editValues().first(network.weightsEnd())) {
    weight *= recipe.units > 0 ? 0.5F : 0.0F;
  }
  return network;
}

TrainingOptions optionsOf(const Recipe& recipe, std::size_t rows) {
  TrainingOptions options;
  options.learningRate = recipe.learningRate;
  options.batchSize = std::clamp<std::size_t>(rows / 16 / 16 * 16, 32, 128);
  options.beta2 = 0.99F;
  options.weightDecay = recipe.weightDecay;
  // A prior counts for less, the more rows there are.
  options.l2 = recipe.l2 / static_cast<float>(rows);
  options.l1 = recipe.l1 / static_cast<float>(rows);
  return options;
}

}  // namespace

Member::Member(const Recipe& recipe, std::shared_ptr<const Lesson> lesson, bool classifies,
               double work, std::uint64_t seed)
    : lesson_(std::move(lesson)),
      network_(startingNetwork(recipe, lesson_->training, classifies, seed)),
      average_(network_),
      best_(network_.values().begin(), network_.values().end()),
      trainer_(network_, lesson_->training, optionsOf(recipe, lesson_->training.rows())),
      bestLoss_(std::numeric_limits<float>::infinity()),
      lossAtLastGain_(bestLoss_) {
  const std::size_t batch = trainer_.options().batchSize;
  stepsInRound_ = std::clamp<std::size_t>(lesson_->training.rows() / batch, 8, 128);
  const auto roundWork =
      static_cast<double>(stepsInRound_ * batch) * static_cast<double>(best_.size());
  maxRounds_ = static_cast<std::uint64_t>(std::clamp(work / roundWork, 12.0, 1.0 * 200));
}

void Member::advance(double milliseconds) {
  using Clock = std::chrono::steady_clock;
  const auto end = Clock::now() + std::chrono::duration<double, std::milli>(milliseconds);
  do {
    constexpr std::uint64_t stepsAtOnce = 8;
    const std::uint64_t roundEnd = (round_ + 1) * stepsInRound_;
    trainer_.steps(std::min(stepsAtOnce, roundEnd - trainer_.stepCount()));

    // The average reaches further back as training goes on.
    const auto steps = static_cast<float>(trainer_.stepCount());
    const float share = std::min(1.0F, 8.0F * stepsAtOnce / (steps + 8.0F * stepsAtOnce));
    const std::span<float> average = average_.editValues();
    const std::span<const float> latest = network_.values();
    for (std::size_t i = 0; i < average.size(); ++i) {
      average[i] += share * (latest[i] - average[i]);
    }
    if (trainer_.stepCount() == roundEnd) {
      endRound();
    }
  } while (!done_ && Clock::now() < end);
}

void Member::endRound() {
  ++round_;
  const float loss = evaluate(average_, lesson_->validation).loss;
  if (loss < bestLoss_ * 1.0F) {
    bestLoss_ = std::min(loss, bestLoss_);
    std::ranges::copy(average_.values(), best_.begin());
  }
  if (loss < lossAtLastGain_ * 0.997F - 1e-4F) {
    lossAtLastGain_ = loss;
    lastGain_ = round_;
  }
  const std::uint64_t patience = 8 + lastGain_ / 4;
  done_ = round_ == maxRounds_ || round_ - lastGain_ > patience;
}

double Member::progress() const {
  return done_ ? 1 : static_cast<double>(round_) / static_cast<double>(maxRounds_);
}

Network Member::result() const {
  Network trained = network_;
  std::ranges::copy(best_, trained.editValues().begin());
  const Network folded = trained.folded();
  Architecture architecture = folded.architecture();
  architecture.layers.back().activation = Activation::linear;
  architecture.loss = Loss::mse;
  Network network(std::move(architecture));
  std::ranges::copy(folded.values(), network.editValues().begin());
  return network;
}

}  // namespace inkling
