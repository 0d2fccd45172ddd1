#pragma once

#include <array>
#include <cstddef>

namespace inkling {

constexpr std::size_t digitCount = 10;
// The classes after 0 to 9, in a model that has them.
constexpr std::size_t notADigit = 10;      // a letter, a sign or a scribble
constexpr std::size_t severalDigits = 11;  // side by side, where one is expected
constexpr std::size_t classCount = 12;

constexpr std::size_t imageSide = 28;
constexpr std::size_t imageSize = imageSide * imageSide;

/// Row by row, from 0 for paper to 1 for ink.
using Image = std::array<float, imageSize>;

}  // namespace inkling
