#pragma once

#include <array>
#include <cstddef>

namespace inkling {

constexpr std::size_t digitCount = 10;
/// The class after 0 to 9, in a model that has one: letters, scribbles, two digits at once.
constexpr std::size_t notADigit = digitCount;

constexpr std::size_t imageSide = 28;
constexpr std::size_t imageSize = imageSide * imageSide;

/// Row by row, from 0 for paper to 1 for ink.
using Image = std::array<float, imageSize>;

}  // namespace inkling
