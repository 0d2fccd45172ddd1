#include "inkling/digits/reader.hpp"

#include "inkling/digits/grouping.hpp"
#include "inkling/digits/raster.hpp"
#include "inkling/engine/inspection.hpp"
#include "inkling/error.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <ranges>

namespace inkling {
namespace {

constexpr float sureConfidence = 0.6F;

void requireReadable(const Drawing& drawing) {
  std::size_t points = 0;
  for (std::size_t s = 0; s < drawing.size(); ++s) {
    points += drawing[s].size();
    for (std::size_t p = 0; p < drawing[s].size(); ++p) {
      if (!std::isfinite(drawing[s][p].x) || !std::isfinite(drawing[s][p].y)) {
        throw Error(sentence("strokes[", s, "][", p, "] has a coordinate that is not finite."));
      }
    }
  }
  if (points > maxPoints) {
    throw Error(sentence("strokes has ", points, " points, and at most 100,000 can be read."));
  }
}

/// Brings the coordinates within ±1, exactly, so that no unit is too large or small to work in.
Drawing normalised(Drawing drawing) {
  const Box box = boundsOf(drawing);
  int exponent = 0;
  std::frexp(std::max({-box.left, -box.top, box.right, box.bottom}), &exponent);
  movePoints(drawing, [&](Point point) {
    return Point{std::ldexp(point.x, -exponent), std::ldexp(point.y, -exponent)};
  });
  return drawing;
}

/// Each inked pixel takes the sum of the values around it. One pixel's value alone is noisy.
Image gatheredOnInk(const Image& values, const Image& ink) {
  const auto around = [](std::size_t at) {
    constexpr std::size_t reach = 2;
    return std::views::iota(at - std::min(at, reach), std::min(at + reach + 1, imageSide));
  };
  Image sums{};
  for (std::size_t i = 0; i < imageSize; ++i) {
    for (const std::size_t y : around(i / imageSide)) {
      for (const std::size_t x : around(i % imageSide)) {
        sums[i] += values[y * imageSide + x] * ink[i];
      }
    }
  }
  return sums;
}

}  // namespace

Verdict verdictOf(std::span<const float> outputs) {
  // Sigmoid and linear outputs need not add up to 1, nor be positive.
  const auto weight = [](float output) { return std::clamp(output, 1e-30F, 1e30F); };
  const auto total = [&](std::span<const float> values) {
    return std::transform_reduce(values.begin(), values.end(), 0.0F, std::plus{}, weight);
  };
  const float digits = total(outputs.first(digitCount));
  const float others = total(outputs.subspan(digitCount));

  Verdict verdict{.runnerUp = 1, .notDigit = others / (digits + others)};
  for (std::size_t digit = 0; digit < digitCount; ++digit) {
    verdict.probabilities.at(digit) = weight(outputs[digit]) / digits;
    if (outputs[digit] > outputs[verdict.digit]) {
      verdict.runnerUp = verdict.digit;
      verdict.digit = digit;
    } else if (digit != verdict.digit && outputs[digit] > outputs[verdict.runnerUp]) {
      verdict.runnerUp = digit;
    }
  }
  verdict.sure = std::min(verdict.confidence(), outputs[verdict.digit]) >= sureConfidence;
  return verdict;
}

void requireDigitNetwork(const Network& network) {
  if (network.inputSize() != imageSize || network.outputSize() < digitCount) {
    throw Error(
        sentence("To read digits, a model needs 784 inputs and 10 or more outputs. This one has ",
                 network.inputSize(), " and ", network.outputSize(), "."));
  }
}

Reading readDigits(const Network& network, const Drawing& drawing) {
  requireDigitNetwork(network);
  requireReadable(drawing);
  const Drawing strokes = normalised(drawing);
  const auto guess = [&](std::span<const Stroke> run) {
    const std::vector<float> outputs = network.predict(rasterize(run));
    const Verdict verdict = verdictOf(outputs);
    const float several = outputs.size() == classCount ? outputs[severalDigits] : 0;
    return Guess{verdict.digit, verdict.confidence(), std::clamp(several, 0.0F, 1.0F)};
  };

  Reading reading;
  for (const std::vector<std::size_t>& group : groupStrokes(strokes, guess)) {
    Drawing character(group.size());
    std::ranges::transform(group, character.begin(), [&](std::size_t i) { return strokes[i]; });
    const Image image = rasterize(character);
    const Verdict verdict = verdictOf(network.predict(image));
    reading.text += static_cast<char>('0' + verdict.digit);
    reading.digits.push_back({verdict, group, image});
  }
  return reading;
}

Image inkEvidence(const Network& network, const Image& image, std::size_t digit) {
  requireDigitNetwork(network);
  if (digit >= digitCount) {
    throw Error(sentence("digit must be from 0 to 9, not ", digit, "."));
  }
  std::vector<float> target(network.outputSize());
  target[digit] = 1;

  // Integrated gradients (Sundararajan, Taly and Yan): a sure network barely responds to one
  // pixel, so add up its responses while the ink fades in.
  constexpr int steps = 8;
  Image evidence{};
  for (int step = 1; step <= steps; ++step) {
    Image faded;
    std::ranges::transform(image, faded.begin(),
                           [&](float ink) { return ink * static_cast<float>(step) / steps; });
    const std::vector<float> slopes = inputGradient(network, faded, target);
    for (std::size_t i = 0; i < imageSize; ++i) {
      evidence[i] -= slopes[i] * image[i];
    }
  }
  evidence = gatheredOnInk(evidence, image);
  const auto [least, most] = std::ranges::minmax(evidence);
  const float largest = std::max({-least, most, 1e-30F});
  std::ranges::transform(evidence, evidence.begin(), [&](float value) { return value / largest; });
  return evidence;
}

}  // namespace inkling
