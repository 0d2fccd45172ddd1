#pragma once

// Every kind of std::sort adds kilobytes to the download, so tables sort only 64-bit keys.

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

namespace inkling {

/// Bits that sort as the float does.
inline std::uint32_t sortable(float value) {
  const auto bits = std::bit_cast<std::uint32_t>(value);
  return bits >> 31 != 0 ? ~bits : bits | 0x8000'0000;
}

inline float fromSortable(std::uint32_t bits) {
  return std::bit_cast<float>(bits >> 31 != 0 ? bits & 0x7fff'ffff : ~bits);
}

/// Sorts, and drops repeats.
inline void keepDistinct(std::vector<std::uint64_t>& keys) {
  std::sort(keys.begin(), keys.end());
  keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
}

/// Sorts different indices by the float that each has, and equal floats by index.
template <class ValueOf>
void sortBy(std::vector<std::uint32_t>& indices, const ValueOf& valueOf) {
  std::vector<std::uint64_t> keys(indices.size());
  std::ranges::transform(indices, keys.begin(), [&](std::uint32_t index) {
    return std::uint64_t{sortable(static_cast<float>(valueOf(index)))} << 32 | index;
  });
  keepDistinct(keys);
  std::ranges::transform(keys, indices.begin(),
                         [](std::uint64_t key) { return static_cast<std::uint32_t>(key); });
}

}  // namespace inkling
