#pragma once

#include "inkling/digits/strokes.hpp"

#include <cstddef>
#include <string_view>
#include <vector>

namespace inkling {

/// A point that the pen passes through: smoothly, unless it is a corner.
struct Knot {
  Point at;
  bool corner = false;
};

/// The plan of a character: each stroke's knots, in a frame 100 high.
using Glyph = std::vector<std::vector<Knot>>;

/// Knots are written "x,y", a corner is followed by "!", and "|" lifts the pen.
/// A crossed 7 is "0,0 60,0! 20,100 | 15,52 65,52".
Glyph parseGlyph(std::string_view text);

/// The curves through the knots, as `steps` straight lines from each knot to the next.
Drawing trace(const Glyph& glyph, std::size_t steps);

}  // namespace inkling
