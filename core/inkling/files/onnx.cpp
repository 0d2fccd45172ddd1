#include "inkling/files/onnx.hpp"

#include "inkling/files/onnx_graph.hpp"

#include <array>
#include <string>

namespace inkling {
namespace {

using onnx::integers;

/// How the latest result lies in memory. Inkling keeps channels last; ONNX's image operators want
/// them first.
enum class Layout : std::uint8_t { flat, channelsLast, channelsFirst };

/// From [kernel, kernel, channels, filters] to ONNX's [filters, channels, kernel, kernel].
std::vector<float> filtersFirst(std::span<const float> weights, std::size_t channels,
                                std::size_t filters) {
  const std::size_t taps = weights.size() / (channels * filters);
  std::vector<float> reordered;
  reordered.reserve(weights.size());
  for (std::size_t filter = 0; filter < filters; ++filter) {
    for (std::size_t channel = 0; channel < channels; ++channel) {
      for (std::size_t tap = 0; tap < taps; ++tap) {
        reordered.push_back(weights[(tap * channels + channel) * filters + filter]);
      }
    }
  }
  return reordered;
}

class Exporter {
public:
  explicit Exporter(const Network& network)
      : network_(&network),
        graph_(network.architecture().input),
        layout_(network.architecture().input.size() == 1 ? Layout::flat : Layout::channelsLast) {}

  void add(const LayerSpec& spec, const Layer& layer) {
    switch (spec.type) {
      case LayerType::dense:
        arrange(Layout::flat, layer.input());
        graph_.apply("Gemm", constants(layer));
        break;
      case LayerType::conv:
        addConv(spec, layer);
        break;
      case LayerType::maxPool:
        arrange(Layout::channelsFirst, layer.input());
        graph_.apply("MaxPool", {},
                     {integers("kernel_shape", {spec.size, spec.size}),
                      integers("strides", {spec.size, spec.size})});
        return;
      case LayerType::batchNorm:
        arrange(layer.input().positions() == 1 ? Layout::flat : Layout::channelsFirst,
                layer.input());
        graph_.apply("BatchNormalization", constants(layer),
                     {onnx::real("epsilon", batchNormEpsilon)});
        break;
      case LayerType::dropout:  // acts only in training
        return;
    }
    addActivation(spec.activation, layer.output());
  }

  std::vector<std::uint8_t> finish(const std::map<std::string, std::string>& metadata) {
    const Shape shape = network_->layer(network_->layerCount() - 1).output();
    if (shape.positions() == 1) {
      arrange(Layout::flat, shape);
      return graph_.finish(std::array{shape.channels}, metadata);
    }
    arrange(Layout::channelsLast, shape);
    return graph_.finish(std::array{shape.height, shape.width, shape.channels}, metadata);
  }

private:
  void addConv(const LayerSpec& spec, const Layer& layer) {
    const std::size_t channels = layer.input().channels;
    const Parameter& weight = layer.parameters().front();
    std::vector<std::string> inputs{
        graph_.constant(weight.name, std::array{spec.filters, channels, spec.kernel, spec.kernel},
                        filtersFirst(valuesOf(weight), channels, spec.filters))};
    if (spec.bias) {
      inputs.push_back(constant(layer.parameters().back()));
    }
    const std::size_t padding = spec.padding == Padding::same ? spec.kernel - 1 : 0;
    const std::size_t before = padding / 2;
    const std::size_t after = padding - before;
    arrange(Layout::channelsFirst, layer.input());
    graph_.apply("Conv", inputs,
                 {integers("kernel_shape", {spec.kernel, spec.kernel}),
                  integers("pads", {before, before, after, after})});
  }

  void addActivation(Activation activation, Shape shape) {
    switch (activation) {
      case Activation::linear:
        break;
      case Activation::sigmoid:
        graph_.apply("Sigmoid");
        break;
      case Activation::tanh:
        graph_.apply("Tanh");
        break;
      case Activation::relu:
        graph_.apply("Relu");
        break;
      case Activation::softmax:
        arrange(Layout::flat, shape);
        graph_.apply("Softmax");
        break;
    }
  }

  /// Every change of layout goes by way of channels last.
  void arrange(Layout wanted, Shape shape) {
    if (layout_ == wanted) {
      return;
    }
    if (layout_ == Layout::channelsFirst) {
      graph_.apply("Transpose", {}, {integers("perm", {0, 2, 3, 1})});
    } else if (layout_ == Layout::flat) {
      // A 0 keeps the batch's extent.
      graph_.apply("Reshape", {graph_.constant({0, shape.height, shape.width, shape.channels})});
    }
    if (wanted == Layout::channelsFirst) {
      graph_.apply("Transpose", {}, {integers("perm", {0, 3, 1, 2})});
    } else if (wanted == Layout::flat) {
      graph_.apply("Flatten");
    }
    layout_ = wanted;
  }

  [[nodiscard]] std::span<const float> valuesOf(const Parameter& parameter) const {
    return parameter.within(network_->values());
  }

  std::string constant(const Parameter& parameter) {
    return graph_.constant(parameter.name, parameter.shape, valuesOf(parameter));
  }

  /// Layers declare their parameters in the order in which ONNX's operators take them.
  std::vector<std::string> constants(const Layer& layer) {
    std::vector<std::string> names;
    for (const Parameter& parameter : layer.parameters()) {
      names.push_back(constant(parameter));
    }
    return names;
  }

  const Network* network_;
  onnx::Graph graph_;
  Layout layout_;
};

}  // namespace

std::vector<std::uint8_t> toOnnx(const Network& network) {
  const Network& folded = network.forPrediction();
  Exporter exporter(folded);
  for (std::size_t index = 0; index < folded.layerCount(); ++index) {
    exporter.add(folded.architecture().layers[index], folded.layer(index));
  }
  return exporter.finish(network.metadata);
}

}  // namespace inkling
