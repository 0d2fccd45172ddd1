#pragma once

#include "inkling/engine/buffer.hpp"
#include "inkling/engine/loss.hpp"
#include "inkling/engine/network.hpp"
#include "inkling/engine/random.hpp"
#include "inkling/engine/training_options.hpp"
#include "inkling/layers/layer.hpp"

#include <cstddef>
#include <functional>
#include <span>
#include <vector>

namespace inkling {

/// One batch's way through a network: forward to the outputs, and back from their error.
/// It checks no lengths. It owns every buffer, so after `prepare` nothing is allocated.
class Pass {
public:
  enum class Stage : std::uint8_t { sums, outputs, error, delta };
  using Observer = std::function<void(std::size_t layer, Stage, std::span<const float>)>;

  /// Makes room for up to `rows` rows of this network, for the way back too if asked.
  void prepare(const Network& network, std::size_t rows, bool backward);

  /// The outputs, as for a prediction. `inputs` must outlive the way back.
  const float* forward(const Network& network, const float* inputs, std::size_t rows);
  /// As in training: dropout drops, and batch normalisation measures the batch.
  const float* forward(Network& network, const float* inputs, std::size_t rows, Random& random);

  /// The loss of the last outputs, summed over the rows.
  [[nodiscard]] float loss(const Network& network, const float* targets) const;

  /// Adds the gradient of the mean loss to `gradients`, which is laid out like the network's
  /// values. The slope of each row's loss at its inputs goes to `inputError`, if that is given.
  void backward(const Network& network, const float* targets, Rule rule, float* gradients,
                float* inputError = nullptr);
  /// One step of plain gradient descent, straight into the weights. If `guarded`, it throws
  /// DivergedError rather than make a change so large that a weight could become infinite.
  void descend(Network& network, const float* targets, Rule rule, float rate, bool guarded);

  /// Is shown each layer's values as they are made.
  Observer observer;

private:
  struct Step {
    Buffer output;
    Memory memory;
  };
  struct Destination {
    float* gradients;
    float scale;
    float* inputError;
    bool guarded;
  };

  const float* runForward(const Network& network, float* statistics, Random* random);
  void runBackward(const Network& network, const float* targets, Rule rule, Destination to);
  [[nodiscard]] Outcome outcome(const Network& network, const float* targets) const;

  void show(std::size_t layer, Stage stage, const float* values, std::size_t width) const {
    if (observer) {
      observer(layer, stage, {values, rows_ * width});
    }
  }

  std::vector<Step> steps_;
  Buffer logits_;  // the last layer's sums, from which cross-entropy is exact
  Buffer error_;
  Buffer inputError_;
  Buffer classicError_;
  const float* inputs_ = nullptr;
  std::size_t rows_ = 0;
};

/// The classic rule is defined for such networks only.
bool isAllDense(const Network& network);

/// How many rows to predict at once: enough to keep the kernels busy, few enough to stay cached.
std::size_t rowsPerChunk(const Network& network);

}  // namespace inkling
