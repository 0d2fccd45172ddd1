#pragma once

#include "inkling/engine/architecture.hpp"
#include "inkling/kernels/columns.hpp"

namespace inkling {

/// Replaces weighted sums by outputs. Softmax works along each row.
void activate(Activation activation, Extent extent, float* values);

/// Turns the error of the outputs into the error of the sums, in place.
void applySlope(Activation activation, Extent extent, const float* outputs, float* errors);

}  // namespace inkling
