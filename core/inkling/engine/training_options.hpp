#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace inkling {

enum class OptimizerType : std::uint8_t { sgd, adam };
enum class Schedule : std::uint8_t { constant, oneCycle };

/// How the error is passed back through a layer.
enum class Rule : std::uint8_t {
  gradient,  // times the activation's slope: the exact gradient
  classic    // without the slope, as in the first article; for dense layers only
};

struct TrainingOptions {
  OptimizerType optimizer = OptimizerType::adam;
  float learningRate = 0.001F;  // the peak, under one cycle
  std::size_t batchSize = 32;
  float momentum = 0;  // sgd
  float beta1 = 0.9F;  // adam
  float beta2 = 0.999F;
  float epsilon = 1e-8F;
  // These three act on weights, not on biases, and are not part of the reported loss.
  float weightDecay = 0;  // decoupled: each step takes rate · weightDecay · w from w
  float l1 = 0;           // adds l1 · sign(w) to the gradient
  float l2 = 0;           // adds l2 · w to the gradient
  Schedule schedule = Schedule::constant;
  std::size_t totalSteps = 0;  // the length of the one cycle
  Rule rule = Rule::gradient;
  bool shuffle = true;
  std::optional<std::uint64_t> seed = std::nullopt;  // by default, it follows from the network's
};

/// Throws an Error that names the first setting out of range.
void validate(const TrainingOptions& options);

/// `options`, with the settings that a JSON object names replaced.
TrainingOptions withJson(TrainingOptions options, std::string_view text);

/// Whether a step is just w −= rate · gradient, which needs no optimiser and no stored gradient.
bool isPlainDescent(const TrainingOptions& options);

/// The learning rate for a step, counted from 0.
float learningRateAt(const TrainingOptions& options, std::uint64_t step);

}  // namespace inkling
