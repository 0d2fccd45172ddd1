#pragma once

#include "inkling/engine/architecture.hpp"
#include "inkling/kernels/columns.hpp"

namespace inkling {

/// A batch's last layer, beside what it should have been. All are [rows, outputs].
struct Outcome {
  Loss loss;
  Activation activation;
  Extent extent;
  const float* sums;  // read by cross-entropy only
  const float* outputs;
  const float* targets;
};

/// Summed over the rows.
float totalLoss(const Outcome& outcome);

/// The slope of each row's loss. For mse it is taken at the outputs. For cross-entropy it is taken
/// at the sums, where the activation's slope cancels and nothing need be divided by an output.
void writeError(const Outcome& outcome, float* error);

}  // namespace inkling
