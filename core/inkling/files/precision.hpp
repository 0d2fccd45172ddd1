#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace inkling {

/// How a file stores numbers: as little-endian IEEE 754 values of this size.
enum class Precision : std::uint8_t { float32, float16 };

constexpr std::size_t bytesPerValue(Precision precision) {
  return precision == Precision::float32 ? 4 : 2;
}

/// Rounds to the nearest value, ties to even. Throws an Error for one too large to store.
std::vector<std::uint8_t> encodeValues(std::span<const float> values, Precision precision);

std::vector<float> decodeValues(std::span<const std::uint8_t> bytes, Precision precision);

}  // namespace inkling
