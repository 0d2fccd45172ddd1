#pragma once

#include "inkling/digits/mnist.hpp"
#include "inkling/engine/network.hpp"

#include <cstddef>
#include <cstdint>
#include <functional>

namespace inkling {

/// The defaults make the bundled model.
struct DigitRecipe {
  std::size_t epochs = 48;
  std::uint64_t seed = 1;
};

using EpochReport = std::function<void(std::size_t epoch, float loss, const Network& network)>;

/// Trains a network on these images and on generated ones, and returns it folded.
/// It has twelve outputs: the digits, `notADigit` and `severalDigits`.
Network trainDigitNetwork(const LabelledImages& mnist, const DigitRecipe& recipe,
                          const EpochReport& report);

}  // namespace inkling
