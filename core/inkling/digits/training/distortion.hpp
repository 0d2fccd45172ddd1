#pragma once

#include "inkling/digits/image.hpp"
#include "inkling/engine/random.hpp"

namespace inkling {

/// The image turned, slanted, stretched, moved and bent a little, with heavier or lighter ink.
/// A strength of 0 changes nothing, and 1 is as far as a digit can go and stay itself.
Image distort(const Image& image, float strength, Random& random);

}  // namespace inkling
