#pragma once

#include "inkling/engine/network.hpp"

#include <cstdint>
#include <vector>

namespace inkling {

/// An ONNX model that predicts what the network does, from "input" [batch, ...input] to "output".
/// The network's metadata becomes the model's.
std::vector<std::uint8_t> toOnnx(const Network& network);

}  // namespace inkling
