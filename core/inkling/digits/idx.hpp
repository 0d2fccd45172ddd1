#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace inkling {

/// An array of unsigned bytes in the format that MNIST comes in.
struct IdxArray {
  std::vector<std::size_t> dimensions;
  std::span<const std::uint8_t> values;  // a view of the file's bytes
};

/// Throws an Error that says why, unless `file` is one whole IDX file of unsigned bytes.
IdxArray readIdx(std::span<const std::uint8_t> file);

}  // namespace inkling
