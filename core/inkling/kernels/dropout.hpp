#pragma once

#include <cstddef>
#include <cstdint>

namespace inkling {

/// Zeroes about `rate` of the values and divides the rest by 1 − rate, which keeps their mean.
/// The same key drops the same places, so no mask need be stored.
void dropValues(const float* from, std::size_t count, float rate, std::uint32_t key, float* to);

}  // namespace inkling
