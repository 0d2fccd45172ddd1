#pragma once

#include <cstddef>
#include <new>
#include <vector>

namespace inkling {

constexpr std::size_t cacheLineBytes = 64;
constexpr std::size_t cacheLineFloats = cacheLineBytes / sizeof(float);

template <class T>
struct CacheLineAllocator {
  using value_type = T;  // NOLINT(readability-identifier-naming): the standard's name

  CacheLineAllocator() = default;
  template <class Other>
  explicit CacheLineAllocator(const CacheLineAllocator<Other>& /*other*/) {}

  T* allocate(std::size_t count) {
    return static_cast<T*>(::operator new(count * sizeof(T), std::align_val_t{cacheLineBytes}));
  }
  void deallocate(T* values, std::size_t /*count*/) {
    ::operator delete(values, std::align_val_t{cacheLineBytes});
  }
  bool operator==(const CacheLineAllocator&) const = default;
};

/// Floats that start on a cache line, so that no SIMD load straddles two.
using Buffer = std::vector<float, CacheLineAllocator<float>>;

/// rows × width, or std::bad_alloc if that is more floats than WebAssembly can hold. The limit
/// also keeps sizes and offsets from overflowing 32 bits.
inline std::size_t checkedSize(std::size_t rows, std::size_t width) {
  constexpr double mostValues = 500'000'000;
  if (static_cast<double>(rows) * static_cast<double>(width) > mostValues) {
    throw std::bad_alloc();
  }
  return rows * width;
}

/// Makes room for rows × width values, and never shrinks.
inline void makeRoom(Buffer& buffer, std::size_t rows, std::size_t width) {
  if (buffer.size() < checkedSize(rows, width)) {
    buffer.resize(rows * width);
  }
}

}  // namespace inkling
