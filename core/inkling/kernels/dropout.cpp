#include "inkling/kernels/dropout.hpp"

#include "inkling/engine/parallel.hpp"

#include <bit>

namespace inkling {

void dropValues(const float* from, std::size_t count, float rate, std::uint32_t key, float* to) {
  const auto threshold = static_cast<std::uint32_t>(static_cast<double>(rate) * 0x1p32);
  const float scale = 1 / (1 - rate);
  parallelFor(count, 8, [&](std::size_t begin, std::size_t end, std::size_t) {
    // Local copies and no branch, so that compilers vectorise the loop.
    [=](const float* __restrict source, float* __restrict kept) {
      for (std::size_t i = begin; i < end; ++i) {
        std::uint32_t hash = (static_cast<std::uint32_t>(i) + key) * 0x9e3779b1U;
        hash = (hash ^ (hash >> 16)) * 0x85ebca6bU;  // MurmurHash3's mixing constants
        hash = (hash ^ (hash >> 13)) * 0xc2b2ae35U;
        const std::uint32_t mask = hash >= threshold ? ~0U : 0U;
        kept[i] = std::bit_cast<float>(std::bit_cast<std::uint32_t>(source[i] * scale) & mask);
      }
    }(from, to);
  });
}

}  // namespace inkling
