#pragma once

#include "inkling/digits/strokes.hpp"
#include "inkling/digits/training/glyph.hpp"
#include "inkling/engine/random.hpp"

#include <cstddef>
#include <span>

// Made-up handwriting, roughly 100 high and different every time.

namespace inkling {

/// A glyph as somebody might write it, with a pen, a finger or a mouse.
Drawing handwrite(Glyph glyph, Random& random);

Drawing writeDigit(std::size_t digit, Random& random);

/// A letter, a sign or a scribble.
Drawing writeNonDigit(Random& random);

/// Two or three digits, close together or touching.
Drawing writeSeveralDigits(Random& random);

/// Sets characters in a row with uneven sizes, heights and gaps. The gaps between their boxes are
/// shares of the usual height, and below 0 the boxes overlap.
Drawing setInRow(std::span<const Drawing> characters, float minGap, float maxGap, Random& random);

}  // namespace inkling
