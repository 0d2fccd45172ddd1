#include "inkling/layers/layer_types.hpp"

#include "inkling/engine/network.hpp"
#include "inkling/error.hpp"

#include <algorithm>

namespace inkling {
namespace {

constexpr std::size_t maxLayers = 1000;
constexpr std::size_t maxRowValues = 20'000'000;

/// As a double, which cannot overflow.
double productOf(std::span<const std::size_t> extents) {
  double product = 1;
  for (const std::size_t extent : extents) {
    product *= static_cast<double>(extent);
  }
  return product;
}

Shape inputShape(const std::vector<std::size_t>& input) {
  if ((input.size() != 1 && input.size() != 3) || productOf(input) == 0) {
    throw Error("input must be [length] or [height, width, channels], each at least 1.");
  }
  return input.size() == 1 ? Shape{.channels = input[0]} : Shape{input[0], input[1], input[2]};
}

void requireSuitable(const LayerSpec& spec, Shape output) {
  if (spec.activation != Activation::linear &&
      std::ranges::count(infoOf(spec.type).settings, "activation") == 0) {
    throw Error("this type of layer takes no activation.");
  }
  if (spec.activation == Activation::softmax && output.positions() != 1) {
    throw Error("softmax needs a flat output, such as a dense layer's.");
  }
}

void requireLossFits(const Architecture& architecture, Shape output) {
  const Activation last = architecture.layers.back().activation;
  if (architecture.loss != Loss::crossEntropy) {
    return;
  }
  if (last != Activation::softmax && last != Activation::sigmoid) {
    throw Error("The loss crossEntropy needs a last layer with a softmax or sigmoid activation.");
  }
  if (last == Activation::softmax && output.size() == 1) {
    throw Error("A softmax over one unit is always 1. Use a sigmoid, or one unit for each class.");
  }
}

}  // namespace

void requirePositive(std::size_t value, const char* name) {
  if (value == 0) {
    throw Error(sentence(name, " must be a whole number of at least 1."));
  }
}

void requireRowFits(Shape shape) {
  if (productOf(std::array{shape.height, shape.width, shape.channels}) > maxRowValues) {
    throw Error(sentence("a row of ", shape.height, " × ", shape.width, " × ", shape.channels,
                         " values is too large: the limit is 20 million."));
  }
}

std::vector<std::unique_ptr<Layer>> makeLayers(const Architecture& architecture) {
  if (architecture.layers.empty() || architecture.layers.size() > maxLayers) {
    throw Error(sentence("layers must list from 1 to ", maxLayers, " layers."));
  }
  std::vector<std::unique_ptr<Layer>> layers;
  Shape shape = inputShape(architecture.input);
  double parameters = 0;
  for (const LayerSpec& spec : architecture.layers) {
    const LayerTypeInfo& type = infoOf(spec.type);
    try {
      requireRowFits(shape);
      std::unique_ptr<Layer> layer = type.make(spec, shape);
      for (const Parameter& parameter : layer->parameters()) {
        parameters += productOf(parameter.shape);
      }
      if (parameters > maxParameters) {
        throw Error("the network is too large: the limit is 20 million parameters.");
      }
      shape = layer->output();
      requireRowFits(shape);
      requireSuitable(spec, shape);
      layers.push_back(std::move(layer));
    } catch (const Error& error) {
      throw Error(sentence("layers[", layers.size(), "] (", type.name, "): ", error.what()));
    }
  }
  requireLossFits(architecture, shape);
  return layers;
}

}  // namespace inkling
