#pragma once

#include "inkling/engine/buffer.hpp"
#include "inkling/engine/network.hpp"
#include "inkling/engine/training_options.hpp"

#include <cstddef>

namespace inkling {

/// Turns a batch's gradient into a change of the weights.
class Optimizer {
public:
  /// Allocates what the options need.
  void prepare(const Network& network, const TrainingOptions& options);
  /// Forgets the gradient and the moments.
  void reset();

  /// Where the backward pass adds its gradient. `step` leaves it at zero.
  float* gradients() { return gradients_.data(); }
  void step(Network& network, const TrainingOptions& options, float rate);

private:
  Buffer gradients_;
  Buffer velocity_;  // Adam's first moment
  Buffer squares_;   // Adam's second moment
  double beta1Power_ = 1;
  double beta2Power_ = 1;
};

}  // namespace inkling
