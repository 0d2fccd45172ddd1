#pragma once

#include "inkling/engine/architecture.hpp"
#include "inkling/layers/layer.hpp"

#include <array>
#include <memory>
#include <string_view>
#include <vector>

namespace inkling {

/// Each throws an Error if its settings do not suit its input. None allocates for its parameters.
using MakeLayer = std::unique_ptr<Layer>(const LayerSpec& spec, Shape input);
MakeLayer makeDense, makeConv, makeMaxPool, makeDropout, makeBatchNorm;

struct LayerTypeInfo {
  std::string_view name;
  MakeLayer* make;
  std::array<std::string_view, 5> settings;
};

/// In the order of LayerType.
inline constexpr std::array layerTypes{
    LayerTypeInfo{"dense", makeDense, {"units", "bias", "activation"}},
    LayerTypeInfo{"conv", makeConv, {"filters", "kernel", "padding", "bias", "activation"}},
    LayerTypeInfo{"maxPool", makeMaxPool, {"size"}},
    LayerTypeInfo{"dropout", makeDropout, {"rate"}},
    LayerTypeInfo{"batchNorm", makeBatchNorm, {"activation"}},
};

inline const LayerTypeInfo& infoOf(LayerType type) {
  return layerTypes.at(static_cast<std::size_t>(type));
}

/// Throws unless a size is at least 1.
void requirePositive(std::size_t value, const char* name);

/// Throws unless one row of this shape is within the limit on a layer's values.
void requireRowFits(Shape shape);

/// The layers of an architecture, checked. Throws an Error that names the layer at fault.
std::vector<std::unique_ptr<Layer>> makeLayers(const Architecture& architecture);

}  // namespace inkling
