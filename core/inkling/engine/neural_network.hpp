#pragma once

#include "inkling/engine/network.hpp"
#include "inkling/engine/pass.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace inkling {

/// The first article's network: one hidden layer, sigmoid everywhere, no bias, and an update by
/// the classic rule after every row.
class NeuralNetwork {
public:
  /// Input to hidden, and hidden to output; flat, one row per receiving neuron.
  using Weights = std::array<std::vector<float>, 2>;

  NeuralNetwork(std::size_t inputs, std::size_t hidden, std::size_t outputs, float rate,
                std::uint64_t seed = 0);

  void train(std::span<const float> inputs, std::span<const float> targets);
  [[nodiscard]] std::vector<float> query(std::span<const float> inputs) const;

  [[nodiscard]] Weights weights() const;
  void setWeights(const Weights& weights);

  [[nodiscard]] Network& network() { return network_; }

private:
  Network network_;
  Pass pass_;
  float rate_;
};

}  // namespace inkling
