#pragma once

#include <cstddef>
#include <new>
#include <vector>

namespace inkling {

constexpr std::size_t cacheLineBytes = 64;
constexpr std::size_t cacheLineFloats = cacheLineBytes / sizeof(float);

template <class T> struct CacheLineAllocator {
  using value_type = T; // NOLINT(readability-identifier-naming): the standard's name

  CacheLineAllocator() = default;
  template <class Other> explicit CacheLineAllocator(const CacheLineAllocator<Other>& /*other*/) {}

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

/// Makes room for rows × width values, and never shrinks. The limit is what WebAssembly can
/// address; it also keeps the product from overflowing a 32-bit size_t.
inline void makeRoom(Buffer& buffer, std::size_t rows, std::size_t width) {
  constexpr std::size_t mostValues = std::size_t{1} << 28;
  if (width != 0 && rows > mostValues / width) {
    throw std::bad_alloc();
  }
  if (buffer.size() < rows * width) {
    buffer.resize(rows * width);
  }
}

} // namespace inkling
