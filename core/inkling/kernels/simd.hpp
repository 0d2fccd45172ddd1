#pragma once

// The only place that knows which instructions the machine has. Include it from kernels alone.

// GCC 12 warns about its own AVX-512 intrinsics.
#pragma GCC diagnostic push
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic ignored "-Wuninitialized"
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif
#include <xsimd/xsimd.hpp>
#pragma GCC diagnostic pop

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>
#include <utility>

#ifdef __wasm_relaxed_simd__
#include <wasm_simd128.h>
#endif

// A tile's sums stay in registers only if everything that touches them is inlined.
#define INKLING_INLINE __attribute__((always_inline))

namespace inkling::simd {

constexpr std::size_t widest = xsimd::batch<float>::size;

#if defined(__AVX512F__) || defined(__aarch64__)
constexpr std::size_t registers = 32;
#else
constexpr std::size_t registers = 16;
#endif

/// How many vectors of sums one row of a product keeps in registers. Node 20, which has no relaxed
/// SIMD, loads a whole row before it multiplies any, and runs out of registers at eight.
#if defined(__wasm__) && !defined(__wasm_relaxed_simd__)
constexpr std::size_t longestRow = 7;
#else
constexpr std::size_t longestRow = 8;
#endif

/// Moves `Count` neighbouring floats in and out of a vector. One or two ride in a vector of four,
/// so that the end of a row gets the same arithmetic as the rest and nothing past it is touched.
template <std::size_t Count>
struct Lanes {
  static constexpr std::size_t count = Count;
  using Vector = xsimd::make_sized_batch_t<float, std::max<std::size_t>(Count, 4)>;
  using Pairs = xsimd::batch<std::uint64_t, typename Vector::arch_type>;

  INKLING_INLINE static Vector load(const float* from) {
    if constexpr (Count == 1) {
      return Vector(*from);
    } else if constexpr (Count == 2) {
      std::uint64_t pair = 0;
      std::memcpy(&pair, from, sizeof pair);
      return xsimd::bitwise_cast<float>(Pairs(pair));
    } else {
      return Vector::load_unaligned(from);
    }
  }

  INKLING_INLINE static void store(float* to, Vector values) {
    if constexpr (Count == 1) {
      *to = values.first();
    } else if constexpr (Count == 2) {
      const std::uint64_t pair = xsimd::bitwise_cast<std::uint64_t>(values).first();
      std::memcpy(to, &pair, sizeof pair);
    } else {
      values.store_unaligned(to);
    }
  }
};

/// a · b + c. xsimd does not emit WebAssembly's relaxed multiply-add.
template <class Vector>
INKLING_INLINE inline Vector multiplyAdd(Vector a, Vector b, Vector c) {
#ifdef __wasm_relaxed_simd__
  return wasm_f32x4_relaxed_madd(a, b, c);
#else
  return xsimd::fma(a, b, c);
#endif
}

/// Hides a constant from the compiler. Browsers build a known vector anew at every use, in three
/// instructions, but keep an unknown one in a register.
inline float hidden(float constant) {
  const volatile float copy = constant;
  return copy;
}

/// Calls body(lanes, index) on the widest vectors that fit, then on narrower ones for the rest.
template <std::size_t Count = widest, class Body>
INKLING_INLINE inline void forEachVector(std::size_t begin, std::size_t end, const Body& body) {
  if constexpr (Count == widest) {
    for (; begin + Count <= end; begin += Count) {
      body(Lanes<Count>{}, begin);
    }
    if (begin == end) {
      return;
    }
  } else if (begin + Count <= end) {
    body(Lanes<Count>{}, begin);
    begin += Count;
  }
  if constexpr (Count > 1) {
    forEachVector<Count / 2>(begin, end, body);
  }
}

/// Calls body(lanes) with the widest lanes that a row of this width fills.
template <std::size_t Count = widest, class Body>
INKLING_INLINE inline void withLanes(std::size_t width, const Body& body) {
  if constexpr (Count > 1) {
    if (width < Count) {
      withLanes<Count / 2>(width, body);
      return;
    }
  }
  body(Lanes<Count>{});
}

/// Calls body(constant) with `value`, from 1 to `Most`, as a compile-time constant.
template <std::size_t Most, class Body>
INKLING_INLINE inline void withConstant(std::size_t value, const Body& body) {
  if constexpr (Most > 1) {
    if (value < Most) {
      withConstant<Most - 1>(value, body);
      return;
    }
  }
  body(std::integral_constant<std::size_t, Most>{});
}

}  // namespace inkling::simd
