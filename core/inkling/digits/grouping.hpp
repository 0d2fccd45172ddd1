#pragma once

#include "inkling/digits/strokes.hpp"

#include <cstddef>
#include <functional>
#include <span>
#include <vector>

namespace inkling {

/// What a network makes of some strokes, taken as one digit.
struct Guess {
  std::size_t digit = 0;
  float confidence = 0;  // from 0 to 1
  float several = 0;     // the probability that they are two digits or more
};

using Guesser = std::function<Guess(std::span<const Stroke>)>;

/// Splits a row of handwriting into characters, left to right, each as the indices of its strokes.
/// The order of drawing plays no part. Specks beside larger ink belong to no character.
/// Coordinates must be small enough to square.
std::vector<std::vector<std::size_t>> groupStrokes(const Drawing& drawing, const Guesser& guess);

}  // namespace inkling
