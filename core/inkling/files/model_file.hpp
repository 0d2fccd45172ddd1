#pragma once

#include "inkling/engine/network.hpp"
#include "inkling/files/precision.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace inkling {

/// A safetensors file with the network's parameters, architecture and metadata.
/// docs/model-file.md describes it.
std::vector<std::uint8_t> saveModel(const Network& network,
                                    Precision precision = Precision::float32);

/// Throws an Error that says what is wrong with a file that is cut, inconsistent, oversized or
/// newer. Memory is taken only for values that the file really holds.
Network loadModel(std::span<const std::uint8_t> file);

}  // namespace inkling
