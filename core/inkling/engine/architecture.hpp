#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace inkling {

enum class LayerType : std::uint8_t { dense, conv, maxPool, dropout, batchNorm };
enum class Activation : std::uint8_t { linear, sigmoid, tanh, relu, softmax };
enum class Padding : std::uint8_t { valid, same };
enum class Loss : std::uint8_t { mse, crossEntropy };

/// One row's values, channels innermost. A flat row is 1 × 1 × its length.
struct Shape {
  std::size_t height = 1;
  std::size_t width = 1;
  std::size_t channels = 1;

  [[nodiscard]] std::size_t positions() const { return height * width; }
  [[nodiscard]] std::size_t size() const { return positions() * channels; }
  bool operator==(const Shape&) const = default;
};

/// A layer's settings. Each type reads only those that name it.
struct LayerSpec {
  LayerType type = LayerType::dense;
  std::size_t units = 0;                       // dense
  std::size_t filters = 0;                     // conv
  std::size_t kernel = 0;                      // conv
  Padding padding = Padding::valid;            // conv; an even kernel pads more below and right
  std::size_t size = 0;                        // maxPool
  float rate = 0;                              // dropout: the share of values dropped
  bool bias = true;                            // dense, conv
  Activation activation = Activation::linear;  // dense, conv, batchNorm

  bool operator==(const LayerSpec&) const = default;
};

/// All that there is to say about a network, apart from its weights.
struct Architecture {
  std::vector<std::size_t> input;  // {length} or {height, width, channels}
  std::vector<LayerSpec> layers;
  Loss loss = Loss::mse;

  bool operator==(const Architecture&) const = default;
};

/// The JSON of `createModel`'s options and of the model file.
std::string toJson(const Architecture& architecture);

/// Throws an Error that names a setting that is missing, unknown or of the wrong kind.
/// Whether the layers fit together is checked by Network and by countValues.
Architecture architectureFromJson(std::string_view text);

}  // namespace inkling
