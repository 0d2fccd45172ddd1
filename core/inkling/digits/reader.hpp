#pragma once

#include "inkling/digits/image.hpp"
#include "inkling/digits/strokes.hpp"
#include "inkling/engine/network.hpp"

#include <array>
#include <cstddef>
#include <span>
#include <string>
#include <vector>

namespace inkling {

constexpr std::size_t maxPoints = 100'000;

/// What a network's outputs for one image say.
struct Verdict {
  std::size_t digit = 0;
  std::size_t runnerUp = 0;
  std::array<float, digitCount> probabilities{};  // supposing that it is a digit: they add up to 1
  float notDigit = 0;                             // the probability that it is none
  bool sure = false;

  /// The probability that it is a digit, and this one.
  [[nodiscard]] float confidence() const { return probabilities.at(digit) * (1 - notDigit); }
};

/// Outputs 0 to 9 are the digits, and any others stand for what is not a digit.
Verdict verdictOf(std::span<const float> outputs);

struct ReadDigit {
  Verdict verdict;
  std::vector<std::size_t> strokes;  // indices into the drawing
  Image image{};
};

struct Reading {
  std::string text;  // includes the digits that are not sure
  std::vector<ReadDigit> digits;
};

/// Throws unless the network takes 784 inputs and has ten outputs or more.
void requireDigitNetwork(const Network& network);

/// Reads a row of digits, of any size and at any place. Refuses coordinates that are not finite
/// and more than `maxPoints` points.
Reading readDigits(const Network& network, const Drawing& drawing);

/// How much each pixel's ink speaks for a digit (up to 1) or against it (down to -1).
Image inkEvidence(const Network& network, const Image& image, std::size_t digit);

}  // namespace inkling
