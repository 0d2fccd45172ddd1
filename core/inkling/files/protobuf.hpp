#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

namespace inkling {

/// Writes one Protocol Buffers message, field by field. ONNX needs no more of the format than
/// this, and its library would outweigh the rest of the WebAssembly module.
class ProtobufMessage {
public:
  ProtobufMessage& integer(std::uint32_t field, std::uint64_t value) {
    tag(field, WireType::varint);
    varint(value);
    return *this;
  }

  ProtobufMessage& real(std::uint32_t field, float value) {
    tag(field, WireType::fixed32);
    const auto bits = std::bit_cast<std::uint32_t>(value);
    for (std::uint32_t shift = 0; shift < 32; shift += 8) {
      bytes_.push_back(static_cast<std::uint8_t>(bits >> shift));
    }
    return *this;
  }

  ProtobufMessage& bytes(std::uint32_t field, std::span<const std::uint8_t> value) {
    tag(field, WireType::withLength);
    varint(value.size());
    bytes_.insert(bytes_.end(), value.begin(), value.end());
    return *this;
  }

  ProtobufMessage& text(std::uint32_t field, std::string_view value) {
    return bytes(field, {reinterpret_cast<const std::uint8_t*>(value.data()), value.size()});
  }

  ProtobufMessage& message(std::uint32_t field, const ProtobufMessage& value) {
    return bytes(field, value.bytes_);
  }

  [[nodiscard]] std::vector<std::uint8_t> release() { return std::move(bytes_); }

private:
  enum class WireType : std::uint8_t { varint = 0, withLength = 2, fixed32 = 5 };

  void tag(std::uint32_t field, WireType type) {
    varint(field << 3U | static_cast<std::uint32_t>(type));
  }

  /// Seven bits a byte, lowest first. The top bit says that more follow.
  void varint(std::uint64_t value) {
    for (; value >= 0x80; value >>= 7U) {
      bytes_.push_back(static_cast<std::uint8_t>(value | 0x80U));
    }
    bytes_.push_back(static_cast<std::uint8_t>(value));
  }

  std::vector<std::uint8_t> bytes_;
};

}  // namespace inkling
