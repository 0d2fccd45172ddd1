#pragma once

#include "inkling/engine/dataset.hpp"
#include "inkling/engine/network.hpp"

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace inkling {

/// A network with more outputs than this gets no confusion matrix.
constexpr std::size_t maxConfusionClasses = 1000;

struct Evaluation {
  float loss = 0;
  float accuracy = 0;  // from 0 to 1
  float r2 = 0;        // the share of the targets' variance that the outputs explain
  std::size_t classes = 0;
  std::vector<std::uint32_t> confusion;  // [actual, predicted]
  std::vector<float> outputs;            // [rows, outputs]
};

/// The largest output's index. A single output stands for two classes, split at 0.5.
std::size_t classOf(std::span<const float> outputs);

Evaluation evaluate(const Network& network, const Dataset& data);

/// The outputs for every row.
std::vector<float> predict(const Network& network, const Dataset& data);

/// Throws unless the rows are as wide as the network's input and output.
void requireDataFits(const Network& network, const Dataset& data);

}  // namespace inkling
