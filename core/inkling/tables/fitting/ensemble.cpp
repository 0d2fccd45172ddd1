#include "inkling/tables/fitting/ensemble.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace inkling {
namespace {

double lossOf(std::span<const float> outputs, std::span<const float> targets,
              std::size_t outputSize, bool classifies) {
  double loss = 0;
  for (std::size_t first = 0; first < outputs.size(); first += outputSize) {
    const std::span<const float> row = outputs.subspan(first, outputSize);
    const float largest = std::ranges::max(row);
    float sum = 0;
    for (std::size_t i = 0; classifies && i < outputSize; ++i) {
      sum += std::exp(row[i] - largest);
    }
    // The squared error of probabilities is swayed less than their logarithm by one odd row.
    for (std::size_t i = 0; i < outputSize; ++i) {
      const float error =
          (classifies ? std::exp(row[i] - largest) / sum : row[i]) - targets[first + i];
      loss += error * error;
    }
  }
  return loss;
}

/// A dense layer's values within its network.
template <class Value>
struct DenseValues {
  std::span<Value> weights;  // [inputs, units]
  std::span<Value> biases;

  DenseValues(const Network& network, std::span<Value> values, std::size_t layer) {
    const Parameter& weight = network.parameters()[2 * layer];
    const Parameter& bias = network.parameters()[2 * layer + 1];
    weights = values.subspan(weight.offset, weight.size());
    biases = values.subspan(bias.offset, bias.size());
  }

  [[nodiscard]] std::size_t units() const { return biases.size(); }
  [[nodiscard]] std::size_t inputs() const { return weights.size() / units(); }
  [[nodiscard]] Value& weight(std::size_t input, std::size_t unit) const {
    return weights[input * units() + unit];
  }
};

/// Adds factor · `from` to the block of `to` that starts at the given input and unit.
void addBlock(const DenseValues<float>& to, std::size_t firstInput, std::size_t firstUnit,
              const DenseValues<const float>& from, float factor) {
  for (std::size_t unit = 0; unit < from.units(); ++unit) {
    to.biases[firstUnit + unit] += factor * from.biases[unit];
    for (std::size_t input = 0; input < from.inputs(); ++input) {
      to.weight(firstInput + input, firstUnit + unit) += factor * from.weight(input, unit);
    }
  }
}

bool isLinear(const WeightedNetwork& part) { return part.network.layerCount() == 1; }

}  // namespace

std::vector<float> chooseShares(std::span<const std::vector<float>> outputs,
                                std::span<const float> targets, std::size_t outputSize,
                                bool classifies) {
  // Caruana's ensemble selection: add whichever model helps the mean most, over and over. A few
  // rows prove little, so then every model starts with some votes.
  const std::size_t rows = targets.size() / outputSize;
  const float freeVotes = rows > 500 ? 0 : 100.0F / static_cast<float>(rows);
  constexpr int votesToCast = 8;
  std::vector<float> votes(outputs.size(), freeVotes);
  float total = freeVotes * static_cast<float>(outputs.size());
  std::vector<float> mean(targets.size());
  for (int cast = 0; cast < votesToCast; ++cast) {
    ++total;
    std::vector<double> losses;
    for (float& candidate : votes) {
      ++candidate;
      std::ranges::fill(mean, 0.0F);
      for (std::size_t model = 0; model < outputs.size(); ++model) {
        for (std::size_t i = 0; i < mean.size(); ++i) {
          mean[i] += votes[model] / total * outputs[model][i];
        }
      }
      losses.push_back(lossOf(mean, targets, outputSize, classifies));
      candidate = std::max(candidate - 1, freeVotes);
    }
    ++votes[static_cast<std::size_t>(std::ranges::min_element(losses) - losses.begin())];
  }
  for (float& vote : votes) {
    vote /= total;
  }
  return votes;
}

Network merge(std::span<const WeightedNetwork> parts, std::size_t inputs, float offset,
              bool withSoftmax) {
  // All linear parts add up to one, which passes through the ReLUs as x = relu(x) - relu(-x).
  const std::size_t outputs = parts.front().network.outputSize();
  const std::size_t linearUnits = std::ranges::any_of(parts, isLinear) ? 2 * outputs : 0;
  std::size_t units = linearUnits;
  for (const WeightedNetwork& part : parts) {
    units += isLinear(part) ? 0 : part.network.layer(0).output().size();
  }
  const LayerSpec hidden{.units = units, .activation = Activation::relu};
  const LayerSpec last{.units = outputs,
                       .activation = withSoftmax ? Activation::softmax : Activation::linear};
  Network merged({{inputs}, {hidden, hidden, last}, withSoftmax ? Loss::crossEntropy : Loss::mse});
  const std::span<float> values = merged.editValues();
  std::ranges::fill(values, 0.0F);
  const std::array<DenseValues<float>, 3> layers{
      {{merged, values, 0}, {merged, values, 1}, {merged, values, 2}}};

  std::ranges::fill(layers[2].biases, offset);
  for (std::size_t unit = 0; unit < linearUnits; ++unit) {
    layers[1].weight(unit, unit) = 1;
    layers[2].weight(unit, unit % outputs) = unit < outputs ? 1 : -1;
  }
  std::size_t first = linearUnits;
  for (const WeightedNetwork& part : parts) {
    const auto layerOf = [&part](std::size_t layer) {
      return DenseValues<const float>(part.network, part.network.values(), layer);
    };
    if (isLinear(part)) {
      addBlock(layers[0], 0, 0, layerOf(0), part.weight);
      addBlock(layers[0], 0, outputs, layerOf(0), -part.weight);
    } else {
      addBlock(layers[0], 0, first, layerOf(0), 1);
      addBlock(layers[1], first, first, layerOf(1), 1);
      addBlock(layers[2], first, 0, layerOf(2), part.weight);
      first += layerOf(0).units();
    }
  }
  return merged;
}

}  // namespace inkling
