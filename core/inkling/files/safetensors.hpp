#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <vector>

/// The safetensors container: the header's length in 8 bytes, a JSON header, and the tensors' data.
namespace inkling::safetensors {

/// The limit of the format's reference implementation.
constexpr std::size_t maxHeaderBytes = 100'000'000;

/// A tensor as the header describes it. Nothing says yet that its shape and its data agree.
struct Entry {
  std::string dtype;
  std::vector<std::uint64_t> shape;
  std::vector<std::uint64_t> offsets;  // where its data begins and ends
};

struct Header {
  std::map<std::string, std::string> metadata;
  std::map<std::string, Entry> entries;
};

struct File {
  Header header;
  std::span<const std::uint8_t> data;

  [[nodiscard]] std::span<const std::uint8_t> bytesOf(const Entry& entry) const {
    return data.subspan(static_cast<std::size_t>(entry.offsets[0]),
                        static_cast<std::size_t>(entry.offsets[1] - entry.offsets[0]));
  }
};

std::vector<std::uint8_t> write(const Header& header, std::span<const std::uint8_t> data);

/// Checks that the header is well formed and that its tensors cover the data exactly once.
/// The result points into `bytes`.
File read(std::span<const std::uint8_t> bytes);

/// Throws the Error for a file whose parts do not agree.
[[noreturn]] void refuseDamaged(const std::string& cause);

}  // namespace inkling::safetensors
