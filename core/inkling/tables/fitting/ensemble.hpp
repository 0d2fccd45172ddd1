#pragma once

#include "inkling/engine/network.hpp"

#include <cstddef>
#include <span>
#include <vector>

namespace inkling {

/// How much each of several models should count, going by their outputs for rows whose `targets`
/// they did not see. For classes the outputs are those before softmax. The shares add up to 1.
std::vector<float> chooseShares(std::span<const std::vector<float>> outputs,
                                std::span<const float> targets, std::size_t outputSize);

struct WeightedNetwork {
  Network network;  // linear, or with two hidden ReLU layers; it reads the first of the inputs
  float weight;
};

/// One network with the parts side by side, whose outputs are `offset` plus their weighted sum.
Network merge(std::span<const WeightedNetwork> parts, std::size_t inputs, float offset,
              bool withSoftmax);

}  // namespace inkling
