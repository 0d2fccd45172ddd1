#include "inkling/engine/training_options.hpp"

#include "inkling/error.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace inkling {

void validate(const TrainingOptions& options) {
  const auto require = [](bool holds, const char* name, const char* expected) {
    if (!holds) {
      throw Error(sentence(name, " must be ", expected, "."));
    }
  };
  const auto notNegative = [&](float value, const char* name) {
    require(value >= 0 && std::isfinite(value), name, "a finite number, 0 or more");
  };
  const auto fraction = [&](float value, const char* name) {
    require(value >= 0 && value < 1, name, "at least 0 and less than 1");
  };
  notNegative(options.learningRate, "learningRate");
  notNegative(options.weightDecay, "weightDecay");
  notNegative(options.l1, "l1");
  notNegative(options.l2, "l2");
  fraction(options.momentum, "momentum");
  fraction(options.beta1, "beta1");
  fraction(options.beta2, "beta2");
  require(options.epsilon > 0 && options.epsilon < 1, "epsilon", "above 0 and less than 1");
  require(options.batchSize > 0, "batchSize", "a whole number of at least 1");
  require(options.schedule != Schedule::oneCycle || options.totalSteps > 0, "totalSteps",
          "at least 1 under the oneCycle schedule");
}

bool isPlainDescent(const TrainingOptions& options) {
  return options.optimizer == OptimizerType::sgd && options.momentum == 0 &&
         options.weightDecay == 0 && options.l1 == 0 && options.l2 == 0;
}

float learningRateAt(const TrainingOptions& options, std::uint64_t step) {
  if (options.schedule == Schedule::constant) {
    return options.learningRate;
  }
  // Smith's one cycle, with PyTorch's shape: half a cosine up from a 25th of the peak over 30% of
  // the steps, and another down to almost nothing, where it stays.
  constexpr double rise = 0.3;
  constexpr double first = 1.0 / 25;
  constexpr double last = first / 10'000;
  const auto ease = [](double from, double to, double share) {
    return to + (from - to) * (1 + std::cos(std::numbers::pi * share)) / 2;
  };
  const double done =
      std::min(static_cast<double>(step) / static_cast<double>(options.totalSteps), 1.0);
  const double factor =
      done < rise ? ease(first, 1, done / rise) : ease(1, last, (done - rise) / (1 - rise));
  return static_cast<float>(options.learningRate * factor);
}

}  // namespace inkling
