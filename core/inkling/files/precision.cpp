#include "inkling/files/precision.hpp"

#include "inkling/error.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

namespace inkling {
namespace {

static_assert(std::endian::native == std::endian::little, "Values are copied as they lie.");

// A float16 has a sign, 5 bits of exponent and 10 of fraction; a float32 has 8 and 23.
constexpr std::uint32_t halfSign = 0x8000;
constexpr std::uint32_t halfSmallestNormal = 0x0400;
constexpr std::uint32_t halfInfinity = 0x7C00;
constexpr std::uint32_t extraFractionBits = 23 - 10;
constexpr std::uint32_t extraExponentBias = (127U - 15U) << 23U;
constexpr float subnormalStep = 0x1p-24F;

std::uint16_t toHalf(float value) {
  const float magnitude = std::fabs(value);
  std::uint32_t half = 0;
  if (magnitude < halfSmallestNormal * subnormalStep) {
    half = static_cast<std::uint32_t>(std::nearbyint(magnitude / subnormalStep));
  } else {
    const std::uint32_t bits = std::bit_cast<std::uint32_t>(magnitude) - extraExponentBias;
    const std::uint32_t justUnderHalfAStep = (1U << (extraFractionBits - 1)) - 1;
    const std::uint32_t odd = (bits >> extraFractionBits) & 1U;
    half = (bits + justUnderHalfAStep + odd) >> extraFractionBits;
  }
  if (half >= halfInfinity) {
    throw Error("A value lies beyond ±65504, the range of float16. Save as float32.");
  }
  return static_cast<std::uint16_t>(std::signbit(value) ? half | halfSign : half);
}

float fromHalf(std::uint16_t stored) {
  const std::uint32_t half = stored & ~halfSign;
  float magnitude = std::numeric_limits<float>::quiet_NaN();
  if (half < halfSmallestNormal) {
    magnitude = static_cast<float>(half) * subnormalStep;
  } else if (half < halfInfinity) {
    magnitude = std::bit_cast<float>((half << extraFractionBits) + extraExponentBias);
  } else if (half == halfInfinity) {
    magnitude = std::numeric_limits<float>::infinity();
  }
  return (stored & halfSign) != 0 ? -magnitude : magnitude;
}

template <class Value>
std::vector<std::uint8_t> toBytes(std::span<const Value> values) {
  const auto* first = reinterpret_cast<const std::uint8_t*>(values.data());
  return {first, first + values.size_bytes()};
}

template <class Value>
std::vector<Value> fromBytes(std::span<const std::uint8_t> bytes) {
  std::vector<Value> values(bytes.size() / sizeof(Value));
  std::copy_n(bytes.data(), values.size() * sizeof(Value),
              reinterpret_cast<std::uint8_t*>(values.data()));
  return values;
}

}  // namespace

std::vector<std::uint8_t> encodeValues(std::span<const float> values, Precision precision) {
  if (precision == Precision::float32) {
    return toBytes(values);
  }
  std::vector<std::uint16_t> halves(values.size());
  std::ranges::transform(values, halves.begin(), toHalf);
  return toBytes<std::uint16_t>(halves);
}

std::vector<float> decodeValues(std::span<const std::uint8_t> bytes, Precision precision) {
  if (precision == Precision::float32) {
    return fromBytes<float>(bytes);
  }
  const std::vector<std::uint16_t> halves = fromBytes<std::uint16_t>(bytes);
  std::vector<float> values(halves.size());
  std::ranges::transform(halves, values.begin(), fromHalf);
  return values;
}

}  // namespace inkling
