#pragma once

#include "inkling/kernels/simd.hpp"

#include <bit>
#include <cstdint>

namespace inkling {

/// The first place from `cursor` on that holds one of the `wanted` characters, or else `end`.
/// One step covers most cells of a table, so their lengths cost no wrongly guessed branch.
template <class... Characters>
INKLING_INLINE inline const char* findAny(const char* cursor, const char* end,
                                          Characters... wanted) {
  constexpr std::ptrdiff_t step = 16;
  using Bytes = xsimd::make_sized_batch_t<std::uint8_t, step>;
  for (; end - cursor >= step; cursor += step) {
    const auto bytes = Bytes::load_unaligned(reinterpret_cast<const std::uint8_t*>(cursor));
    const auto found = ((bytes == Bytes(static_cast<std::uint8_t>(wanted))) | ...).mask();
    if (found != 0) {
      return cursor + std::countr_zero(static_cast<std::uint32_t>(found));
    }
  }
  while (cursor != end && ((*cursor != wanted) && ...)) {
    ++cursor;
  }
  return cursor;
}

}  // namespace inkling
