#pragma once

#include "inkling/digits/image.hpp"
#include "inkling/digits/strokes.hpp"

#include <span>

namespace inkling {

/// In pixels: about the mean width of MNIST's strokes.
constexpr float usualPenWidth = 2.4F;

/// Draws strokes as MNIST's images were made: fitted into 20×20 with the aspect kept, anti-aliased,
/// and centred by mass. The pen is as wide for a small drawing as for a large one.
Image rasterize(std::span<const Stroke> strokes, float penWidth = usualPenWidth);

}  // namespace inkling
