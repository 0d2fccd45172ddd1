#include "inkling/engine/inspection.hpp"

#include "inkling/engine/dataset.hpp"
#include "inkling/engine/pass.hpp"
#include "inkling/error.hpp"
#include "inkling/kernels/activations.hpp"

#include <algorithm>

namespace inkling {
namespace {

/// A pass that is ready to take this one row forward and back.
Pass passForRow(const Network& network, std::span<const float> inputs,
                std::span<const float> targets) {
  requireRow(inputs, network.inputSize(), "inputs");
  requireRow(targets, network.outputSize(), "targets");
  Pass pass;
  pass.prepare(network, 1, true);
  return pass;
}

/// A dense layer's weights (0) or biases (1), from a buffer that is laid out like the values.
std::vector<float> slice(std::span<const float> buffer, const Layer& layer, std::size_t number) {
  if (number >= layer.parameters().size()) {
    return {};
  }
  const auto part = layer.parameters()[number].within(buffer);
  return {part.begin(), part.end()};
}

std::vector<float> scaled(std::span<const float> values, float factor) {
  std::vector<float> result(values.size());
  std::ranges::transform(values, result.begin(), [=](float x) { return x * factor + 0.0F; });
  return result;
}

std::vector<float> slopesOf(const Network& network, std::size_t index, const LayerStep& step) {
  const Architecture& architecture = network.architecture();
  const Activation activation = architecture.layers[index].activation;
  std::vector<float> slopes(step.outputs.size(), 1);
  if (index + 1 == network.layerCount() && architecture.loss == Loss::crossEntropy) {
    return slopes;
  }
  if (activation == Activation::softmax) {
    return {};
  }
  applySlope(activation, {1, slopes.size()}, step.outputs.data(), slopes.data());
  return slopes;
}

}  // namespace

std::vector<std::vector<float>> layerOutputs(const Network& network,
                                             std::span<const float> inputs) {
  const std::size_t rows = network.countRows(inputs);
  std::vector<std::vector<float>> outputs(network.layerCount());
  Pass pass;
  pass.prepare(network, rows, false);
  pass.observer = [&](std::size_t layer, Pass::Stage stage, std::span<const float> values) {
    if (stage == Pass::Stage::outputs) {
      outputs[layer].assign(values.begin(), values.end());
    }
  };
  pass.forward(network, inputs.data(), rows);
  return outputs;
}

std::vector<float> inputGradient(const Network& network, std::span<const float> inputs,
                                 std::span<const float> targets) {
  const Network& folded = network.forPrediction();
  Pass pass = passForRow(folded, inputs, targets);
  Buffer unused(folded.learnedEnd());
  std::vector<float> gradient(inputs.size());
  pass.forward(folded, inputs.data(), 1);
  pass.backward(folded, targets.data(), Rule::gradient, unused.data(), gradient.data());
  return gradient;
}

ExplainedStep explainStep(Network& network, std::span<const float> inputs,
                          std::span<const float> targets, float rate, Rule rule) {
  if (!isAllDense(network)) {
    throw Error("A step can be explained for networks of dense layers only.");
  }
  validate({.learningRate = rate});
  ExplainedStep result{std::vector<LayerStep>(network.layerCount())};
  Pass pass = passForRow(network, inputs, targets);
  pass.observer = [&](std::size_t layer, Pass::Stage stage, std::span<const float> values) {
    LayerStep& step = result.layers[layer];
    const std::array fields{&step.sums, &step.outputs, &step.errors, &step.deltas};
    const bool isError = stage == Pass::Stage::error || stage == Pass::Stage::delta;
    *fields.at(static_cast<std::size_t>(stage)) = scaled(values, isError ? -1 : 1);
  };
  Buffer gradients(network.learnedEnd());
  pass.forward(network, inputs.data(), 1);
  result.lossBefore = pass.loss(network, targets.data());
  pass.backward(network, targets.data(), rule, gradients.data());
  pass.observer = nullptr;

  for (std::size_t index = 0; index < network.layerCount(); ++index) {
    const Layer& layer = network.layer(index);
    LayerStep& step = result.layers[index];
    step.inputs = scaled(index == 0 ? inputs : result.layers[index - 1].outputs, 1);
    step.weights = slice(network.values(), layer, 0);
    step.biases = slice(network.values(), layer, 1);
    step.slopes = slopesOf(network, index, step);
    step.weightChanges = scaled(slice(gradients, layer, 0), -rate);
    step.biasChanges = scaled(slice(gradients, layer, 1), -rate);
  }

  pass.descend(network, targets.data(), rule, rate, true);
  pass.forward(network, inputs.data(), 1);
  result.lossAfter = pass.loss(network, targets.data());
  return result;
}

}  // namespace inkling
