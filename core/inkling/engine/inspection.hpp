#pragma once

#include "inkling/engine/network.hpp"
#include "inkling/engine/training_options.hpp"

#include <cstddef>
#include <span>
#include <vector>

namespace inkling {

/// Each layer's outputs, after its activation, for one row or many: [layer][row, value].
std::vector<std::vector<float>> layerOutputs(const Network& network, std::span<const float> inputs);

/// For one row, the slope of the loss against `targets` with respect to each input. With a one-hot
/// target, an input whose slope is negative speaks for that class as it grows.
std::vector<float> inputGradient(const Network& network, std::span<const float> inputs,
                                 std::span<const float> targets);

/// A dense layer's part in one step. Signs are the articles': an error is target − output, and a
/// weight changes by rate · input · delta.
struct LayerStep {
  std::vector<float> inputs;
  std::vector<float> weights;  // [inputs, units], before the step
  std::vector<float> biases;   // empty without a bias
  std::vector<float> sums;
  std::vector<float> outputs;
  std::vector<float> errors;
  std::vector<float> slopes;  // 1 where cross-entropy cancels the slope; empty for another softmax
  std::vector<float> deltas;
  std::vector<float> weightChanges;
  std::vector<float> biasChanges;
};

struct ExplainedStep {
  std::vector<LayerStep> layers;
  float lossBefore = 0;
  float lossAfter = 0;
};

/// Takes one step of plain gradient descent on one row, and keeps every number on the way.
ExplainedStep explainStep(Network& network, std::span<const float> inputs,
                          std::span<const float> targets, float rate, Rule rule);

}  // namespace inkling
