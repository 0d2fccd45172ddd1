#include "inkling/engine/loss.hpp"

#include <algorithm>
#include <cmath>

namespace inkling {
namespace {

// ½ Σ (t − o)²
float squaredError(const Outcome& outcome) {
  double total = 0;
  for (std::size_t i = 0; i < outcome.extent.rows * outcome.extent.columns; ++i) {
    const double miss = outcome.targets[i] - outcome.outputs[i];
    total += miss * miss;
  }
  return static_cast<float>(total / 2);
}

// −Σ t · ln o, where ln o = (z − largest z) + ln(largest o). That last output is at least one over
// the number of classes, so the loss is exact even where o itself has rounded to zero.
float softmaxCrossEntropy(const Outcome& outcome) {
  const std::size_t classes = outcome.extent.columns;
  double total = 0;
  double product = 1;  // of the usual rows' largest outputs: one logarithm serves many rows
  for (std::size_t first = 0; first < outcome.extent.rows * classes; first += classes) {
    const float* z = outcome.sums + first;
    const float* t = outcome.targets + first;
    std::size_t best = 0;
    for (std::size_t i = 1; i < classes; ++i) {
      best = z[i] > z[best] ? i : best;
    }
    float targetSum = 0;
    float shortfall = 0;
    for (std::size_t i = 0; i < classes; ++i) {
      targetSum += t[i];
      shortfall += t[i] * (z[best] - z[i]);
    }
    total += shortfall;
    const float largest = outcome.outputs[first + best];
    if (targetSum == 1 && product > 1e-200) {
      product *= largest;
    } else {
      total -= targetSum * std::log(largest);
    }
  }
  return static_cast<float>(total - std::log(product));
}

// −Σ t · ln o + (1 − t) · ln(1 − o), written with the sum z so that no logarithm is of zero.
float sigmoidCrossEntropy(const Outcome& outcome) {
  double total = 0;
  for (std::size_t i = 0; i < outcome.extent.rows * outcome.extent.columns; ++i) {
    const float z = outcome.sums[i];
    const float o = outcome.outputs[i];
    total += std::max(z, 0.0F) - z * outcome.targets[i] - std::log(std::max(o, 1 - o));
  }
  return static_cast<float>(total);
}

}  // namespace

float totalLoss(const Outcome& outcome) {
  if (outcome.loss == Loss::mse) {
    return squaredError(outcome);
  }
  return outcome.activation == Activation::softmax ? softmaxCrossEntropy(outcome)
                                                   : sigmoidCrossEntropy(outcome);
}

// All three come to output − target.
void writeError(const Outcome& outcome, float* error) {
  const auto [rows, columns] = outcome.extent;
  const float* outputs = outcome.outputs;
  const float* targets = outcome.targets;
  if (outcome.loss == Loss::mse || outcome.activation != Activation::softmax) {
    for (std::size_t i = 0; i < rows * columns; ++i) {
      error[i] = outputs[i] - targets[i];
    }
    return;
  }
  for (std::size_t first = 0; first < rows * columns; first += columns) {
    float targetSum = 0;  // usually 1
    for (std::size_t i = first; i < first + columns; ++i) {
      targetSum += targets[i];
    }
    for (std::size_t i = first; i < first + columns; ++i) {
      // Rounds errors below 10⁻¹⁶ to zero, before their squares turn subnormal and slow.
      error[i] = (outputs[i] * targetSum - targets[i] + 1e-9F) - 1e-9F;
    }
  }
}

}  // namespace inkling
