#pragma once

#include "inkling/engine/architecture.hpp"
#include "inkling/engine/buffer.hpp"
#include "inkling/engine/parameter.hpp"
#include "inkling/engine/random.hpp"
#include "inkling/layers/layer.hpp"

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace inkling {

constexpr std::size_t maxParameters = 20'000'000;

/// Checks an architecture and counts the values in its parameters, without allocating them.
std::size_t countValues(const Architecture& architecture);

/// Layers and their parameters. One thread at a time may use a network, even to predict.
class Network {
public:
  /// Starting weights suit each layer's activation, unless `initialRange` asks for them to be
  /// uniform within ± that, biases too.
  explicit Network(Architecture architecture, std::uint64_t seed = 0, float initialRange = 0);
  Network(const Network& other);
  Network(Network&& other) noexcept;
  Network& operator=(const Network& other);
  Network& operator=(Network&& other) noexcept;
  ~Network();

  [[nodiscard]] const Architecture& architecture() const { return architecture_; }
  [[nodiscard]] std::size_t inputSize() const { return layers_.front()->input().size(); }
  [[nodiscard]] std::size_t outputSize() const { return layers_.back()->output().size(); }
  [[nodiscard]] std::size_t layerCount() const { return layers_.size(); }
  [[nodiscard]] const Layer& layer(std::size_t index) const { return *layers_[index]; }

  /// Layer by layer.
  [[nodiscard]] std::span<const Parameter> parameters() const { return parameters_; }
  [[nodiscard]] std::span<const float> values(std::string_view name) const;
  /// Refuses the wrong length, values that are not finite and a negative variance.
  void setValues(std::string_view name, std::span<const float> values);

  /// One row or many, flat. Refuses a wrong length and values that are not finite.
  [[nodiscard]] std::vector<float> predict(std::span<const float> inputs) const;
  /// For a caller that works in chunks, `rowsBefore` lets an error name the right row.
  void predict(std::span<const float> inputs, std::span<float> outputs,
               std::size_t rowsBefore = 0) const;

  /// The same predictions from fewer layers: dropout is left out, and a batch normalisation that
  /// follows a linear dense or conv layer is folded into that layer's weights.
  [[nodiscard]] Network folded() const;

  /// Free notes that travel with the model's file.
  std::map<std::string, std::string> metadata;

  // The rest is for the code that trains and inspects a network.

  /// Every parameter in one buffer: weights, then biases, then statistics.
  [[nodiscard]] std::span<const float> values() const { return values_; }
  [[nodiscard]] std::span<float> editValues();
  [[nodiscard]] std::size_t weightsEnd() const { return weightsEnd_; }
  [[nodiscard]] std::size_t learnedEnd() const { return learnedEnd_; }

  /// Throws unless `inputs` is one or more whole rows of finite values.
  [[nodiscard]] std::size_t countRows(std::span<const float> inputs,
                                      std::size_t rowsBefore = 0) const;

  /// A new seed each time, which follows from the network's own.
  std::uint64_t drawSeed() { return random_.next(); }

  /// The folded network where folding saves work, else this one. Valid until this one changes.
  [[nodiscard]] const Network& forPrediction() const;

private:
  struct Cache;

  /// With all weights zero.
  Network(Architecture architecture, Random random);

  [[nodiscard]] const Parameter& find(std::string_view name) const;

  Architecture architecture_;
  std::vector<std::unique_ptr<Layer>> layers_;
  std::vector<Parameter> parameters_;
  Buffer values_;
  std::size_t weightsEnd_ = 0;
  std::size_t learnedEnd_ = 0;
  Random random_;
  std::unique_ptr<Cache> cache_;
};

}  // namespace inkling
