#include "inkling/engine/trainer.hpp"

#include "inkling/engine/evaluation.hpp"
#include "inkling/error.hpp"
#include "inkling/kernels/rows.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <numeric>

namespace inkling {

Trainer::Trainer(Network& network, const Dataset& data, const TrainingOptions& options)
    : network_(&network),
      data_(&data),
      random_(options.seed ? *options.seed : network.drawSeed()),
      checkpoint_(network.values().begin(), network.values().end()) {
  requireDataFits(network, data);
  configure(options);
}

void Trainer::configure(const TrainingOptions& options) {
  validate(options);
  if (options.rule == Rule::classic && !isAllDense(*network_)) {
    throw Error("The classic rule is for networks of dense layers only.");
  }
  makeRoomFor(options, *data_);
  if (options.optimizer != options_.optimizer || isPlainDescent(options_)) {
    optimizer_.reset();
  }
  options_ = options;
}

void Trainer::setData(const Dataset& data) {
  requireDataFits(*network_, data);
  makeRoomFor(options_, data);
  data_ = &data;
  position_ = 0;
}

void Trainer::makeRoomFor(const TrainingOptions& options, const Dataset& data) {
  const std::size_t rows = std::min(options.batchSize, data.rows());
  makeRoom(inputs_, rows, data.inputSize());
  makeRoom(targets_, rows, data.targetSize());
  pass_.prepare(*network_, rows, true);
  optimizer_.prepare(*network_, options);
  order_.reserve(data.rows());
}

void Trainer::startEpoch() {
  order_.resize(data_->rows());
  std::iota(order_.begin(), order_.end(), 0U);
  if (options_.shuffle) {
    random_.shuffle(order_);
  }
}

float Trainer::step(std::size_t rows, bool checkpoint) {
  data_->gather({order_.data() + position_, rows}, inputs_.data(), targets_.data());
  pass_.forward(*network_, inputs_.data(), rows, random_);
  const float loss = pass_.loss(*network_, targets_.data());
  if (!std::isfinite(loss)) {
    rollBack();
  }
  if (checkpoint) {
    requireFiniteValues();
    std::ranges::copy(network_->values(), checkpoint_.begin());
  }
  if (isPlainDescent(options_)) {
    pass_.descend(*network_, targets_.data(), options_.rule, learningRate(), false);
  } else {
    pass_.backward(*network_, targets_.data(), options_.rule, optimizer_.gradients());
    optimizer_.step(*network_, options_, learningRate());
  }
  return loss;
}

void Trainer::requireFiniteValues() {
  if (!allFinite(network_->values().data(), network_->values().size())) {
    rollBack();
  }
}

void Trainer::rollBack() {
  std::ranges::copy(checkpoint_, network_->editValues().begin());
  optimizer_.reset();
  throw DivergedError(sentence(
      "Training diverged at step ", stepCount_ + 1, ": the loss is no longer finite. ",
      stepCount_ == 0 ? "The inputs or targets are probably too large: scale them to about 1, and "
                        "check the learning rate."
                      : "The learning rate is probably too high: try a tenth of it, and scale "
                        "large inputs and targets to about 1.",
      " The model keeps its last good weights."));
}

template <class Done>
Progress Trainer::runUntil(Done done) {
  makeRoomFor(options_, *data_);  // threads may have been added
  Progress progress;
  double totalLoss = 0;
  do {
    if (position_ == 0) {
      startEpoch();
    }
    const std::size_t rows = std::min(options_.batchSize, order_.size() - position_);
    totalLoss += step(rows, progress.steps == 0);
    position_ += rows;
    ++stepCount_;
    ++progress.steps;
    progress.rows += rows;
    progress.epochEnded = position_ == order_.size();
    if (progress.epochEnded) {
      position_ = 0;
      ++epochCount_;
    }
  } while (!done(progress));
  requireFiniteValues();
  progress.loss = static_cast<float>(totalLoss / static_cast<double>(progress.rows));
  return progress;
}

Progress Trainer::epoch() {
  return runUntil([](const Progress& progress) { return progress.epochEnded; });
}

Progress Trainer::steps(std::uint64_t count) {
  if (count == 0) {
    return {};
  }
  return runUntil([count](const Progress& progress) { return progress.steps == count; });
}

Progress Trainer::runFor(double milliseconds) {
  using Clock = std::chrono::steady_clock;
  const auto start = Clock::now();
  // Reading the clock can take as long as a small step, so quick steps read it less often.
  std::uint64_t nextLook = 1;
  return runUntil([&](const Progress& progress) {
    if (progress.epochEnded || progress.steps < nextLook) {
      return progress.epochEnded;
    }
    const double spent = std::chrono::duration<double, std::milli>(Clock::now() - start).count();
    nextLook += spent * 4 < milliseconds ? std::min<std::uint64_t>(progress.steps, 64)
                                         : 1 + std::min<std::uint64_t>(progress.steps / 32, 64);
    return !(spent < milliseconds);
  });
}

}  // namespace inkling
