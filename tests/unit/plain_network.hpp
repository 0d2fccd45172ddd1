#pragma once

// The forward pass and the losses once more, in plain loops and double precision. The engine's
// outputs are compared with these, and its gradients with their finite differences.

#include "inkling/engine/network.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <vector>

namespace inkling::testing {

using Doubles = std::vector<double>;

class PlainNetwork {
public:
  explicit PlainNetwork(const Network& network)
      : values(network.values().begin(), network.values().end()), network_(&network) {}

  Doubles values;
  bool training = false;
  std::map<std::size_t, Doubles> dropoutFactors;  // by layer

  [[nodiscard]] Doubles forward(Doubles x) const {
    for (std::size_t index = 0; index < network_->layerCount(); ++index) {
      const LayerSpec& spec = network_->architecture().layers[index];
      const Layer& layer = network_->layer(index);
      if (spec.type == LayerType::dense) {
        x = convolve(x, layer, {.channels = layer.input().size()}, 1, 0);
      } else if (spec.type == LayerType::conv) {
        const std::size_t border = spec.padding == Padding::same ? (spec.kernel - 1) / 2 : 0;
        x = convolve(x, layer, layer.input(), spec.kernel, border);
      } else if (spec.type == LayerType::maxPool) {
        x = pool(x, layer, spec.size);
      } else if (spec.type == LayerType::batchNorm) {
        normalise(x, layer);
      } else if (training) {
        std::ranges::transform(x, dropoutFactors.at(index), x.begin(), std::multiplies{});
      }
      activate(x, spec.activation, layer.output().size());
    }
    return x;
  }

  [[nodiscard]] double totalLoss(const Doubles& inputs, std::span<const float> targets) const {
    const Doubles outputs = forward(inputs);
    double loss = 0;
    for (std::size_t i = 0; i < outputs.size(); ++i) {
      const double o = outputs[i];
      const double t = targets[i];
      if (network_->architecture().loss == Loss::mse) {
        loss += (t - o) * (t - o) / 2;
      } else if (network_->architecture().layers.back().activation == Activation::softmax) {
        loss -= t * std::log(o);
      } else {
        loss -= t * std::log(o) + (1 - t) * std::log(1 - o);
      }
    }
    return loss;
  }

private:
  [[nodiscard]] double value(const Layer& layer, std::size_t parameter, std::size_t i) const {
    const auto parameters = layer.parameters();
    return parameter < parameters.size() ? values[parameters[parameter].offset + i] : 0;
  }

  struct Place {
    std::size_t image, y, x, channel;
  };

  /// Makes the layer's output from cell(place).
  template <class Cell>
  static Doubles mapOutput(const Doubles& x, const Layer& layer, Cell cell) {
    const Shape out = layer.output();
    Doubles result(x.size() / layer.input().size() * out.size());
    for (std::size_t i = 0; i < result.size(); ++i) {
      const std::size_t position = i / out.channels % out.positions();
      result[i] =
          cell(Place{i / out.size(), position / out.width, position % out.width, i % out.channels});
    }
    return result;
  }

  [[nodiscard]] Doubles convolve(const Doubles& x, const Layer& layer, Shape in, std::size_t kernel,
                                 std::size_t border) const {
    return mapOutput(x, layer, [&](Place at) {
      double sum = value(layer, 1, at.channel);
      for (std::size_t tap = 0; tap < kernel * kernel; ++tap) {
        const std::size_t row = at.y + tap / kernel - border;  // wraps round outside the image
        const std::size_t column = at.x + tap % kernel - border;
        for (std::size_t c = 0; row < in.height && column < in.width && c < in.channels; ++c) {
          sum += x[at.image * in.size() + (row * in.width + column) * in.channels + c] *
                 value(layer, 0, (tap * in.channels + c) * layer.output().channels + at.channel);
        }
      }
      return sum;
    });
  }

  static Doubles pool(const Doubles& x, const Layer& layer, std::size_t size) {
    const Shape in = layer.input();
    return mapOutput(x, layer, [&](Place at) {
      double best = -HUGE_VAL;
      for (std::size_t cell = 0; cell < size * size; ++cell) {
        const std::size_t pixel =
            (at.y * size + cell / size) * in.width + at.x * size + cell % size;
        best = std::max(best, x[at.image * in.size() + pixel * in.channels + at.channel]);
      }
      return best;
    });
  }

  void normalise(Doubles& x, const Layer& layer) const {
    const std::size_t channels = layer.input().channels;
    const double share = static_cast<double>(channels) / static_cast<double>(x.size());
    for (std::size_t c = 0; c < channels; ++c) {
      double mean = value(layer, 2, c);
      double variance = value(layer, 3, c);
      if (training && x.size() > channels) {
        mean = variance = 0;
        for (std::size_t i = c; i < x.size(); i += channels) {
          mean += x[i] * share;
        }
        for (std::size_t i = c; i < x.size(); i += channels) {
          variance += (x[i] - mean) * (x[i] - mean) * share;
        }
      }
      for (std::size_t i = c; i < x.size(); i += channels) {
        x[i] = (x[i] - mean) / std::sqrt(variance + 1e-5) * value(layer, 0, c) + value(layer, 1, c);
      }
    }
  }

  static void activate(Doubles& x, Activation activation, std::size_t width) {
    for (double& z : x) {
      if (activation == Activation::sigmoid) {
        z = 1 / (1 + std::exp(-z));
      } else if (activation == Activation::tanh) {
        z = std::tanh(z);
      } else if (activation == Activation::relu) {
        z = std::max(z, 0.0);
      } else if (activation == Activation::softmax) {
        z = std::exp(z);
      }
    }
    for (std::size_t first = 0; activation == Activation::softmax && first < x.size();
         first += width) {
      const std::span row(&x[first], width);
      const double sum = std::accumulate(row.begin(), row.end(), 0.0);
      std::ranges::transform(row, row.begin(), [=](double e) { return e / sum; });
    }
  }

  const Network* network_;
};

}  // namespace inkling::testing
