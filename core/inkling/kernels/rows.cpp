#include "inkling/kernels/rows.hpp"

#include "inkling/engine/buffer.hpp"
#include "inkling/kernels/simd.hpp"

#include <array>

namespace inkling {

using simd::forEachVector;
using simd::multiplyAdd;

namespace {

/// Adds up term(value) over the values, in four running sums so that none waits for the last.
template <class Term>
float sumOf(const float* values, std::size_t count, const Term& term) {
  using L = simd::Lanes<simd::widest>;
  const L::Vector zero(0.0F);
  std::array<L::Vector, 4> sums{zero, zero, zero, zero};
  std::size_t i = 0;
  for (; i + sums.size() * L::count <= count; i += sums.size() * L::count) {
#pragma GCC unroll 4
    for (std::size_t v = 0; v < sums.size(); ++v) {
      sums[v] += term(L::load(values + i + v * L::count));
    }
  }
  for (; i + L::count <= count; i += L::count) {
    sums[0] += term(L::load(values + i));
  }
  float sum = xsimd::reduce_add((sums[0] + sums[1]) + (sums[2] + sums[3]));
  for (; i < count; ++i) {
    sum += term(values[i]);
  }
  return sum;
}

/// Not memcpy: in WebAssembly that is a call out of the module, slow for a short row.
INKLING_INLINE inline void copyRow(const float* from, std::size_t width, float* to) {
  forEachVector(0, width, [=]<class L>(L, std::size_t i) { L::store(to + i, L::load(from + i)); });
}

}  // namespace

void copyRows(const float* from, std::size_t fromStep, std::size_t rows, std::size_t width,
              float* to, std::size_t toStep) {
  for (std::size_t row = 0; row < rows; ++row, from += fromStep, to += toStep) {
    copyRow(from, width, to);
  }
}

void prefetchRows(const void* from, std::span<const std::uint32_t> rows, std::size_t rowBytes) {
  for (const std::uint32_t row : rows) {
    const auto* bytes = static_cast<const volatile std::uint8_t*>(from) + row * rowBytes;
    for (std::size_t i = 0; i < rowBytes; i += cacheLineBytes) {
      [[maybe_unused]] const std::uint8_t touched = bytes[i];
    }
  }
}

void gatherRows(const float* from, std::span<const std::uint32_t> rows, std::size_t width,
                float* to) {
  for (const std::uint32_t row : rows) {
    copyRow(from + row * width, width, to);
    to += width;
  }
}

void transpose(const float* from, std::size_t fromStep, std::size_t rows, std::size_t columns,
               float* to, std::size_t toStep) {
  using L = simd::Lanes<4>;
  if (rows < 4 || columns < 4) {
    for (std::size_t row = 0; row < rows; ++row) {
      for (std::size_t column = 0; column < columns; ++column) {
        to[column * toStep + row] = from[row * fromStep + column];
      }
    }
    return;
  }
  // In squares of four. Those at the far edges are moved back to fit.
  for (std::size_t top = 0; top < rows; top += 4) {
    const std::size_t row = std::min(top, rows - 4);
    for (std::size_t left = 0; left < columns; left += 4) {
      const std::size_t column = std::min(left, columns - 4);
      const float* source = from + row * fromStep + column;
      std::array square{L::load(source), L::load(source + fromStep), L::load(source + 2 * fromStep),
                        L::load(source + 3 * fromStep)};
      xsimd::transpose(square.data(), square.data() + 4);
#pragma GCC unroll 4
      for (std::size_t i = 0; i < 4; ++i) {
        L::store(to + (column + i) * toStep + row, square[i]);
      }
    }
  }
}

void addRowsAt(const float* from, std::size_t fromStep, std::size_t rows, std::size_t width,
               float* to, const std::uint32_t* offsets) {
  for (std::size_t row = 0; row < rows; ++row, from += fromStep) {
    float* sums = to + offsets[row];
    forEachVector(0, width, [=]<class L>(L, std::size_t i) {
      L::store(sums + i, L::load(sums + i) + L::load(from + i));
    });
  }
}

void addScaled(const float* from, std::size_t count, float scale, float* to) {
  forEachVector(0, count, [=]<class L>(L, std::size_t i) {
    L::store(to + i, multiplyAdd(typename L::Vector(scale), L::load(from + i), L::load(to + i)));
  });
}

void expandBytes(const std::uint8_t* __restrict bytes, std::size_t count, float scale, float offset,
                 float* __restrict to) {
  for (std::size_t i = 0; i < count; ++i) {  // compilers vectorise this well
    to[i] = static_cast<float>(bytes[i]) * scale + offset;
  }
}

float sumOfSquares(const float* values, std::size_t count) {
  return sumOf(values, count, [](auto x) { return x * x; });
}

bool allFinite(const float* values, std::size_t count) {
  // Zero times infinity or NaN is NaN.
  return sumOf(values, count, [](auto x) { return x * 0.0F; }) == 0;
}

}  // namespace inkling
