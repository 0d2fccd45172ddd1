#pragma once

#include "inkling/engine/architecture.hpp"

#include <cstddef>

namespace inkling {

/// Square windows that tile each image. What is left over at the bottom and right is in none.
struct Windows {
  std::size_t images;
  Shape image;
  std::size_t size;
};

/// The largest value of each window, channel by channel.
void takeLargest(const Windows& windows, const float* input, float* largest);

/// Gives each window's error to the first of its inputs that equals `largest`, and 0 to the rest.
void routeToLargest(const Windows& windows, const float* input, const float* largest,
                    const float* error, float* inputError);

}  // namespace inkling
