#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace inkling {

/// A named tensor: one stretch of its network's flat buffer of values.
///
///   dense      weight [inputs, units]                      bias [units]
///   conv       weight [kernel, kernel, channels, filters]  bias [filters]
///   batchNorm  scale, shift, mean, variance [channels]
struct Parameter {
  enum class Role : std::uint8_t {
    weight,    // learned and regularised
    bias,      // learned
    statistic  // measured while training
  };

  std::string name;  // such as "layers.0.weight"
  std::vector<std::size_t> shape;
  Role role = Role::weight;
  std::size_t offset = 0;

  [[nodiscard]] std::size_t size() const {
    std::size_t product = 1;
    for (const std::size_t extent : shape) {
      product *= extent;
    }
    return product;
  }

  /// Its stretch of the network's values, or of a buffer that is laid out like them.
  template <class Value>
  [[nodiscard]] std::span<Value> within(std::span<Value> buffer) const {
    return buffer.subspan(offset, size());
  }
};

}  // namespace inkling
