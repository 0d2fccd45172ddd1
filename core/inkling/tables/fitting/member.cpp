#include "inkling/tables/fitting/member.hpp"

#include "inkling/engine/evaluation.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <utility>

namespace inkling {
namespace {

Architecture architectureOf(const Recipe& recipe, const Dataset& data, bool withSoftmax) {
  const LayerSpec hidden{.units = recipe.units, .activation = Activation::relu};
  std::vector<LayerSpec> layers(recipe.units > 0 ? 2 : 0, hidden);
  layers.push_back({.units = data.targetSize(),
                    .activation = withSoftmax ? Activation::softmax : Activation::linear});
  return {{data.inputSize()}, layers, withSoftmax ? Loss::crossEntropy : Loss::mse};
}

/// Starts with small weights, so that what a column does not prove counts for little.
Network startingNetwork(const Recipe& recipe, const Dataset& data, std::uint64_t seed) {
  Network network(architectureOf(recipe, data, data.targetSize() > 1), seed);
  for (float& weight : network.editValues().first(network.weightsEnd())) {
    weight *= recipe.units > 0 ? 0.5F : 0.0F;
  }
  return network;
}

TrainingOptions optionsOf(const Recipe& recipe, std::size_t rows) {
  TrainingOptions options;
  options.learningRate = recipe.learningRate;
  options.batchSize = std::clamp<std::size_t>(rows / 256 * 16, 32, 128);
  options.beta2 = 0.99F;
  options.weightDecay = recipe.weightDecay;
  options.l2 = recipe.l2 / static_cast<float>(rows);  // a prior counts for less with more rows
  return options;
}

}  // namespace

double meanSquaredError(std::span<const float> outputs, std::span<const float> targets) {
  double sum = 0;
  for (std::size_t i = 0; i < outputs.size(); ++i) {
    const double error = outputs[i] - targets[i];
    sum += error * error;
  }
  return sum / static_cast<double>(outputs.size());
}

Member::Member(const Recipe& recipe, std::shared_ptr<const Lesson> lesson, double work,
               std::uint64_t seed)
    : recipe_(recipe),
      lesson_(std::move(lesson)),
      network_(startingNetwork(recipe, lesson_->training, seed)),
      average_(network_),
      kept_(network_.values().begin(), network_.values().end()),
      trainer_(network_, lesson_->training, optionsOf(recipe, lesson_->training.rows())) {
  const std::size_t batch = trainer_.options().batchSize;
  stepsInRound_ = std::clamp<std::size_t>(lesson_->training.rows() / batch, 8, 128);
  const double roundWork =
      static_cast<double>(stepsInRound_ * batch) * static_cast<double>(kept_.size());
  maxRounds_ = static_cast<std::uint64_t>(std::clamp(work / roundWork, 12.0, 200.0));
}

void Member::advance(double milliseconds) {
  using Clock = std::chrono::steady_clock;
  const auto end = Clock::now() + std::chrono::duration<double, std::milli>(milliseconds);
  do {
    constexpr std::uint64_t stepsAtOnce = 8;
    const std::uint64_t roundEnd = (round_ + 1) * stepsInRound_;
    trainer_.steps(std::min(stepsAtOnce, roundEnd - trainer_.stepCount()));

    // The average reaches back over about the last eighth of the steps.
    constexpr float pull = 8 * stepsAtOnce;
    const float share = pull / (static_cast<float>(trainer_.stepCount()) + pull);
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
  const Dataset& validation = lesson_->validation;
  const double error = meanSquaredError(predict(average_, validation), validation.targets()) *
                       static_cast<double>(validation.targetSize());
  // Of weights that are as good as the best to within the noise, the later have learned more.
  if (error < leastError_ * (1 + 0.6 / std::sqrt(validation.rows()))) {
    leastError_ = std::min(error, leastError_);
    std::ranges::copy(average_.values(), kept_.begin());
  }
  if (error < errorAtLastGain_ * 0.997 - 1e-4) {
    errorAtLastGain_ = error;
    lastGain_ = round_;
  }
  const std::uint64_t patience = 16 + lastGain_ / 4;
  done_ = round_ == maxRounds_ || round_ - lastGain_ > patience;
}

double Member::progress() const {
  return done_ ? 1 : static_cast<double>(round_) / static_cast<double>(maxRounds_);
}

Network Member::result() const {
  Network network(architectureOf(recipe_, lesson_->training, false));
  std::ranges::copy(kept_, network.editValues().begin());
  return network;
}

}  // namespace inkling
