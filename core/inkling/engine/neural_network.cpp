#include "inkling/engine/neural_network.hpp"

#include "inkling/engine/dataset.hpp"
#include "inkling/error.hpp"
#include "inkling/kernels/rows.hpp"
#include "inkling/layers/layer_types.hpp"

#include <cmath>

namespace inkling {
namespace {

Architecture classicArchitecture(std::size_t inputs, std::size_t hidden, std::size_t outputs) {
  requirePositive(inputs, "inputs");
  requirePositive(hidden, "hidden");
  requirePositive(outputs, "outputs");
  return {{inputs},
          {{.units = hidden, .bias = false, .activation = Activation::sigmoid},
           {.units = outputs, .bias = false, .activation = Activation::sigmoid}},
          Loss::mse};
}

/// The article keeps one row per receiving neuron, and the engine one per sending neuron.
std::vector<float> transposed(std::span<const float> matrix, std::size_t rows) {
  std::vector<float> result(matrix.size());
  const std::size_t columns = matrix.size() / rows;
  transpose(matrix.data(), columns, rows, columns, result.data(), rows);
  return result;
}

}  // namespace

NeuralNetwork::NeuralNetwork(std::size_t inputs, std::size_t hidden, std::size_t outputs,
                             float rate, std::uint64_t seed)
    : network_(classicArchitecture(inputs, hidden, outputs), seed, 0.5F), rate_(rate) {
  if (!(rate > 0 && std::isfinite(rate))) {
    throw Error("The learning rate must be a finite number above 0.");
  }
  pass_.prepare(network_, 1, true);
}

void NeuralNetwork::train(std::span<const float> inputs, std::span<const float> targets) {
  requireRow(inputs, network_.inputSize(), "inputs");
  requireRow(targets, network_.outputSize(), "targets");
  pass_.forward(network_, inputs.data(), 1);
  pass_.descend(network_, targets.data(), Rule::classic, rate_, true);
}

std::vector<float> NeuralNetwork::query(std::span<const float> inputs) const {
  requireRow(inputs, network_.inputSize(), "inputs");
  return network_.predict(inputs);
}

NeuralNetwork::Weights NeuralNetwork::weights() const {
  Weights weights;
  for (std::size_t layer = 0; layer < weights.size(); ++layer) {
    const Parameter& parameter = network_.parameters()[layer];
    weights[layer] = transposed(network_.values(parameter.name), parameter.shape[0]);
  }
  return weights;
}

void NeuralNetwork::setWeights(const Weights& weights) {
  const auto parameters = network_.parameters();
  requireRow(weights[0], parameters[0].size(), "weights[0]");
  requireRow(weights[1], parameters[1].size(), "weights[1]");
  for (std::size_t layer = 0; layer < weights.size(); ++layer) {
    network_.setValues(parameters[layer].name,
                       transposed(weights[layer], parameters[layer].shape[1]));
  }
}

}  // namespace inkling
