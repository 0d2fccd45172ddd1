#pragma once

#include <cstddef>

namespace inkling {

/// A stretch of parameters to update. Its gradients are set back to zero on the way.
struct Update {
  std::size_t count;
  float* values;
  float* gradients;
  float rate;
  float weightDecay = 0;
  float l1 = 0;
  float l2 = 0;
};

/// v = momentum · v + g;  w −= rate · v
void updateBySgd(const Update& update, float momentum, float* velocity);

struct AdamStep {
  float beta1;
  float beta2;
  float epsilon;
  double beta1Power;  // β₁ᵗ
  double beta2Power;
};

/// m = β₁m + (1 − β₁)g;  v = β₂v + (1 − β₂)g²;  w −= rate · m̂ / (√v̂ + ε),
/// where m̂ = m / (1 − β₁ᵗ) and v̂ = v / (1 − β₂ᵗ).
void updateByAdam(const Update& update, const AdamStep& step, float* means, float* squares);

}  // namespace inkling
