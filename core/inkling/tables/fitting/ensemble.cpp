#include "inkling/tables/fitting/ensemble.hpp"

#include "inkling/kernels/activations.hpp"
#include "inkling/tables/fitting/member.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace inkling {
namespace {

/// The error of the models' outputs, mixed in proportion to their votes.
double errorOfMix(std::span<const std::vector<float>> outputs, std::span<const float> votes,
                  std::span<const float> targets, std::size_t outputSize) {
  const float total = std::accumulate(votes.begin(), votes.end(), 0.0F);
  std::vector<float> mix(targets.size());
  for (std::size_t model = 0; model < outputs.size(); ++model) {
    for (std::size_t i = 0; i < mix.size(); ++i) {
      mix[i] += votes[model] / total * outputs[model][i];
    }
  }
  if (outputSize > 1) {
    activate(Activation::softmax, {mix.size() / outputSize, outputSize}, mix.data());
  }
  return meanSquaredError(mix, targets);
}

/// A dense layer's values within its network.
template <class Value>
struct DenseValues {
  std::span<Value> weights;  // [inputs, units]
  std::span<Value> biases;

  DenseValues(const Network& network, std::span<Value> values, std::size_t layer)
      : weights(network.parameters()[2 * layer].within(values)),
        biases(network.parameters()[2 * layer + 1].within(values)) {}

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
                                std::span<const float> targets, std::size_t outputSize) {
  std::vector<float> votes(outputs.size());
  const auto errorsWithOneMoreVote = [&] {
    std::vector<double> errors;
    for (float& vote : votes) {
      const float before = vote++;
      errors.push_back(errorOfMix(outputs, votes, targets, outputSize));
      vote = before;
    }
    return errors;
  };

  // A few rows prove little, so then every model that is not clearly worse starts with some votes.
  constexpr std::size_t fewRows = 500;
  if (const std::size_t rows = targets.size() / outputSize; rows <= fewRows) {
    const std::vector<double> alone = errorsWithOneMoreVote();
    const double clearlyWorse = std::ranges::min(alone) * (1 + 12 / std::sqrt(rows));
    for (std::size_t model = 0; model < votes.size(); ++model) {
      votes[model] = alone[model] > clearlyWorse ? 0 : 400 / static_cast<float>(rows);
    }
  }
  // Caruana's ensemble selection: add whichever model helps the mix most, over and over.
  constexpr int votesToCast = 8;
  for (int cast = 0; cast < votesToCast; ++cast) {
    const std::vector<double> errors = errorsWithOneMoreVote();
    ++votes[static_cast<std::size_t>(std::ranges::min_element(errors) - errors.begin())];
  }
  const float total = std::accumulate(votes.begin(), votes.end(), 0.0F);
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
