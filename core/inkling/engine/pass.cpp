#include "inkling/engine/pass.hpp"

#include "inkling/engine/loss.hpp"
#include "inkling/error.hpp"
#include "inkling/kernels/activations.hpp"
#include "inkling/kernels/rows.hpp"

#include <algorithm>
#include <cmath>

namespace inkling {
namespace {

std::size_t widestOutput(const Network& network) {
  std::size_t widest = 1;
  for (std::size_t index = 0; index < network.layerCount(); ++index) {
    widest = std::max(widest, network.layer(index).output().size());
  }
  return widest;
}

void copy(const float* from, std::size_t count, float* to) { copyRows(from, 0, 1, count, to, 0); }

/// No weight can change by more than rate · |input| · |delta|. While the square of that is a
/// finite float, the change is below 2 · 10¹⁹, and no number of those adds up to infinity.
void requireSafeChange(const Layer& layer, const Backward& pass) {
  const float inputs = sumOfSquares(pass.input, pass.rows * layer.input().size());
  const float deltas = sumOfSquares(pass.delta, pass.rows * layer.output().size());
  if (!std::isfinite((inputs + 1) * deltas * pass.scale * pass.scale)) {
    throw DivergedError(
        "This step would make the weights infinite. The learning rate is "
        "probably too high, or the inputs or targets are too large.");
  }
}

}  // namespace

void Pass::prepare(const Network& network, std::size_t rows, bool backward) {
  const std::size_t errorWidth = backward ? widestOutput(network) : 0;
  const std::size_t classicWidth = backward && isAllDense(network) ? errorWidth : 0;
  // The whole is checked first, so that a refusal has not filled the memory on its way.
  std::size_t total = 2 * errorWidth + classicWidth;
  for (std::size_t index = 0; index < network.layerCount(); ++index) {
    total = checkedSize(1, total + network.layer(index).output().size());
  }
  checkedSize(rows, total);

  steps_.resize(network.layerCount());
  for (std::size_t index = 0; index < steps_.size(); ++index) {
    const Layer& layer = network.layer(index);
    makeRoom(steps_[index].output, rows, layer.output().size());
    layer.prepare(steps_[index].memory, rows, backward);
  }
  makeRoom(logits_, rows, network.outputSize());
  makeRoom(error_, rows, errorWidth);
  makeRoom(inputError_, rows, errorWidth);
  makeRoom(classicError_, rows, classicWidth);
}

const float* Pass::forward(const Network& network, const float* inputs, std::size_t rows) {
  inputs_ = inputs;
  rows_ = rows;
  return runForward(network, nullptr, nullptr);
}

const float* Pass::forward(Network& network, const float* inputs, std::size_t rows,
                           Random& random) {
  inputs_ = inputs;
  rows_ = rows;
  return runForward(network, network.editValues().data(), &random);
}

const float* Pass::runForward(const Network& network, float* statistics, Random* random) {
  const Architecture& architecture = network.architecture();
  const float* input = inputs_;
  for (std::size_t index = 0; index < steps_.size(); ++index) {
    const Layer& layer = network.layer(index);
    const std::size_t width = layer.output().size();
    float* output = steps_[index].output.data();
    Memory& memory = steps_[index].memory;
    memory.training = random != nullptr;
    memory.key = memory.training ? static_cast<std::uint32_t>(random->next()) : 0;

    layer.forward({rows_, input, output, network.values().data(), statistics, memory});
    show(index, Stage::sums, output, width);
    if (index + 1 == steps_.size() && architecture.loss == Loss::crossEntropy) {
      copy(output, rows_ * width, logits_.data());
    }
    activate(architecture.layers[index].activation, {rows_, width}, output);
    show(index, Stage::outputs, output, width);
    input = output;
  }
  return input;
}

Outcome Pass::outcome(const Network& network, const float* targets) const {
  const Architecture& architecture = network.architecture();
  return {architecture.loss, architecture.layers.back().activation, {rows_, network.outputSize()},
          logits_.data(),    steps_.back().output.data(),           targets};
}

float Pass::loss(const Network& network, const float* targets) const {
  return totalLoss(outcome(network, targets));
}

void Pass::backward(const Network& network, const float* targets, Rule rule, float* gradients,
                    float* inputError) {
  runBackward(network, targets, rule, {gradients, 1, inputError, false});
}

void Pass::descend(Network& network, const float* targets, Rule rule, float rate, bool guarded) {
  runBackward(network, targets, rule, {network.editValues().data(), -rate, nullptr, guarded});
}

void Pass::runBackward(const Network& network, const float* targets, Rule rule, Destination to) {
  const Architecture& architecture = network.architecture();
  float* error = error_.data();
  float* inputError = inputError_.data();
  writeError(outcome(network, targets), error);

  for (std::size_t index = steps_.size(); index-- > 0;) {
    const Layer& layer = network.layer(index);
    const std::size_t width = layer.output().size();
    const float* output = steps_[index].output.data();
    show(index, Stage::error, error, width);

    // delta = error · slope. The gradient passes the delta back; the classic rule, the error.
    const float* passedBack = error;
    if (rule == Rule::classic) {
      copy(error, rows_ * width, classicError_.data());
      passedBack = classicError_.data();
    }
    const bool slopeCancels = index + 1 == steps_.size() && architecture.loss == Loss::crossEntropy;
    if (!slopeCancels) {
      applySlope(architecture.layers[index].activation, {rows_, width}, output, error);
    }
    show(index, Stage::delta, error, width);

    const Backward pass{.rows = rows_,
                        .input = index > 0 ? steps_[index - 1].output.data() : inputs_,
                        .output = output,
                        .delta = error,
                        .error = passedBack,
                        .inputError = index > 0 ? inputError : to.inputError,
                        .values = network.values().data(),
                        .gradients = to.gradients,
                        .scale = to.scale / static_cast<float>(rows_),
                        .memory = steps_[index].memory};
    if (to.guarded) {
      requireSafeChange(layer, pass);
    }
    layer.backward(pass);
    std::swap(error, inputError);
  }
}

bool isAllDense(const Network& network) {
  return std::ranges::all_of(network.architecture().layers,
                             [](const LayerSpec& spec) { return spec.type == LayerType::dense; });
}

std::size_t rowsPerChunk(const Network& network) {
  constexpr std::size_t cachedValues = 1 << 18;
  const std::size_t widest = std::max(network.inputSize(), widestOutput(network));
  return std::clamp<std::size_t>(cachedValues / widest, 1, 256);
}

}  // namespace inkling
