#pragma once

#include "inkling/digits/training/glyph.hpp"
#include "inkling/engine/random.hpp"

namespace inkling {

/// The plan of a random tangle, heap of strokes, zigzag, coil or spiral.
Glyph scribble(Random& random);

}  // namespace inkling
