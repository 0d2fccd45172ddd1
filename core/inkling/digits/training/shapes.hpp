#pragma once

#include "inkling/digits/training/glyph.hpp"

#include <cstddef>
#include <vector>

namespace inkling {

/// The common ways of writing a digit.
const std::vector<Glyph>& digitShapes(std::size_t digit);

/// Letters and signs that nobody would take for a digit. So there is no O, l, I, S, Z, b, g or q.
const std::vector<Glyph>& otherShapes();

}  // namespace inkling
