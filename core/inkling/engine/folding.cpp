#include "inkling/engine/network.hpp"
#include "inkling/error.hpp"

#include <algorithm>
#include <cmath>

namespace inkling {
namespace {

bool canAbsorbBatchNorm(const LayerSpec& spec) {
  return (spec.type == LayerType::dense || spec.type == LayerType::conv) &&
         spec.activation == Activation::linear;
}

/// A batch normalisation is a straight line for each channel, and so is the layer before it:
/// (x · W + b − mean) · gain + shift = x · (W · gain) + ((b − mean) · gain + shift)
void absorb(const Network& from, std::size_t norm, std::span<float> weights,
            std::span<float> biases) {
  const auto values = [&](const char* name) {
    return from.values(sentence("layers.", norm, ".", name));
  };
  const auto scale = values("scale");
  const auto shift = values("shift");
  const auto mean = values("mean");
  const auto variance = values("variance");
  std::vector<float> gains(biases.size());
  for (std::size_t c = 0; c < gains.size(); ++c) {
    gains[c] = scale[c] / std::sqrt(variance[c] + batchNormEpsilon);
    biases[c] = (biases[c] - mean[c]) * gains[c] + shift[c];
  }
  for (std::size_t row = 0; row < weights.size(); row += gains.size()) {
    for (std::size_t c = 0; c < gains.size(); ++c) {
      weights[row + c] *= gains[c];
    }
  }
}

}  // namespace

Network Network::folded() const {
  struct Source {
    std::size_t layer;
    std::vector<std::size_t> norms;
  };
  std::vector<Source> sources;
  Architecture slim{architecture_.input, {}, architecture_.loss};
  for (std::size_t index = 0; index < layerCount(); ++index) {
    const LayerSpec& spec = architecture_.layers[index];
    if (spec.type == LayerType::batchNorm && !sources.empty() &&
        canAbsorbBatchNorm(slim.layers.back())) {
      slim.layers.back().bias = true;
      slim.layers.back().activation = spec.activation;
      sources.back().norms.push_back(index);
    } else if (spec.type != LayerType::dropout || (sources.empty() && index + 1 == layerCount())) {
      slim.layers.push_back(spec);  // a network of dropout alone keeps one layer
      sources.push_back({index, {}});
    }
  }

  Network result(std::move(slim), random_);
  result.metadata = metadata;
  for (std::size_t index = 0; index < sources.size(); ++index) {
    const auto target = [&](std::size_t number) {
      return result.layer(index).parameters()[number].within(result.editValues());
    };
    std::size_t number = 0;
    for (const Parameter& parameter : layer(sources[index].layer).parameters()) {
      std::ranges::copy(parameter.within(values()), target(number++).begin());
    }
    for (const std::size_t norm : sources[index].norms) {
      absorb(*this, norm, target(0), target(1));
    }
  }
  return result;
}

}  // namespace inkling
