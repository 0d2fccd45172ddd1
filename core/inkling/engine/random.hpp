#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <numbers>
#include <utility>

namespace inkling {

/// SplitMix64. The standard distributions and std::shuffle differ between libraries, so a seed
/// would not give the same network natively and in WebAssembly.
class Random {
public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
  }

  /// From 0 up to, but not including, 1.
  float uniform() { return static_cast<float>(static_cast<std::int32_t>(next() >> 40)) * 0x1p-24F; }
  float uniform(float low, float high) { return low + (high - low) * uniform(); }
  bool chance(float probability) { return uniform() < probability; }

  /// From 0 to count - 1, for a count below 2³².
  std::size_t below(std::size_t count) {
    return static_cast<std::size_t>(((next() >> 32) * count) >> 32);
  }

  /// Mean 0 and deviation 1, by Box and Muller's method.
  float normal() {
    const double radius = std::sqrt(-2 * std::log(1.0 - uniform()));
    return static_cast<float>(radius * std::cos(2 * std::numbers::pi * uniform()));
  }

  template <class Range>
  void shuffle(Range&& items) {
    for (std::size_t left = std::size(items); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

private:
  std::uint64_t state_;
};

}  // namespace inkling
