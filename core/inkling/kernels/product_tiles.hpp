#pragma once

// The innermost loops of the matrix product. Each keeps a small tile of sums in registers.
//
// A row of `Vectors` vectors covers `width` floats. Where the width is no multiple of the lanes,
// the last vector is moved back to overlap its neighbour, and both work out the same values.

#include "inkling/kernels/simd.hpp"

#include <array>
#include <cstddef>
#include <cstdint>

namespace inkling::tiles {

using simd::multiplyAdd;

/// Some columns of the product: result = base + scale · a · b.
struct Panel {
  const float* b;
  std::size_t bStep;
  const float* base;  // the result itself, a bias or zeros
  std::size_t baseStep;
  float* result;
  std::size_t resultStep;
  std::size_t width;
  float scale;

  [[nodiscard]] Panel columns(std::size_t first, std::size_t count) const {
    return {b + first, bStep, base + first, baseStep, result + first, resultStep, count, scale};
  }
};

/// Rows of `a`, whose entry (row, k) is data[rowOffsets[row] + columnOffsets[k]].
struct DenseRows {
  const float* data;
  const std::uint32_t* rowOffsets;
  const std::uint32_t* columnOffsets;
  std::size_t rows;
  std::size_t depth;
};

/// Rows of `a`, with a list of the places where each is not zero.
struct SparseRows {
  const float* data;
  std::size_t step;
  const std::uint8_t* places;  // the rows' lists, one after another
  const std::uint32_t* ends;   // where each row's list ends
  std::size_t rows;
};

template <class L, std::size_t Vectors>
using Row = std::array<typename L::Vector, Vectors>;

template <class L, std::size_t Vectors>
INKLING_INLINE inline std::size_t offsetOf(std::size_t vector, std::size_t width) {
  return vector + 1 < Vectors || Vectors == 1 ? vector * L::count : width - L::count;
}

template <class L, std::size_t Vectors>
INKLING_INLINE inline Row<L, Vectors> loadRow(const float* from, std::size_t width) {
  Row<L, Vectors> row;
#pragma GCC unroll 16
  for (std::size_t v = 0; v < Vectors; ++v) {
    row[v] = L::load(from + offsetOf<L, Vectors>(v, width));
  }
  return row;
}

template <class Vector, std::size_t Vectors>
INKLING_INLINE inline void clear(std::array<Vector, Vectors>& row) {
#pragma GCC unroll 16
  for (std::size_t v = 0; v < Vectors; ++v) {
    row[v] = Vector(0.0F);
  }
}

/// sums += factor · row
template <class Vector, std::size_t Vectors>
INKLING_INLINE inline void accumulate(std::array<Vector, Vectors>& sums, float factor,
                                      const std::array<Vector, Vectors>& row) {
  const Vector factors(factor);
#pragma GCC unroll 16
  for (std::size_t v = 0; v < Vectors; ++v) {
    sums[v] = multiplyAdd(factors, row[v], sums[v]);
  }
}

/// to = base + scale · sums, where `to` may be `base`.
template <class L, std::size_t Vectors>
INKLING_INLINE inline void storeRow(const Row<L, Vectors>& sums, float scale, const float* base,
                                    float* to, std::size_t width) {
  const typename L::Vector scales(scale);
  // The last vector is read first, before its neighbour overwrites their common part.
  const std::size_t last = offsetOf<L, Vectors>(Vectors - 1, width);
  const auto end = multiplyAdd(scales, sums[Vectors - 1], L::load(base + last));
#pragma GCC unroll 16
  for (std::size_t v = 0; v + 1 < Vectors; ++v) {
    L::store(to + v * L::count, multiplyAdd(scales, sums[v], L::load(base + v * L::count)));
  }
  L::store(to + last, end);
}

/// As many rows as the registers hold. Eight sums are needed to keep the multipliers busy, and a
/// WebAssembly engine keeps a few registers for itself.
template <std::size_t Vectors>
constexpr std::size_t tileRows =
    simd::registers == 32 ? (Vectors <= 2 ? 8 : 6) : (Vectors == 1 ? 8 : (Vectors == 2 ? 4 : 3));

template <class L, std::size_t Vectors>
__attribute__((noinline)) void multiplyDense(const DenseRows& left, const Panel& right) {
  constexpr std::size_t height = tileRows<Vectors>;
  const DenseRows a = left;  // copies, which the stores below cannot alias
  const Panel panel = right;
  for (std::size_t first = 0; first < a.rows; first += height) {
    std::array<const float*, height> rows;
    std::array<Row<L, Vectors>, height> sums;
#pragma GCC unroll 16
    for (std::size_t r = 0; r < height; ++r) {
      rows[r] = a.data + a.rowOffsets[std::min(first + r, a.rows - 1)];  // a short tile repeats
      clear(sums[r]);
    }
    const float* b = panel.b;
    const std::uint32_t* column = a.columnOffsets;
    const std::uint32_t* const end = column + a.depth;
    do {
      const auto bRow = loadRow<L, Vectors>(b, panel.width);
      const std::size_t offset = *column;
#pragma GCC unroll 16
      for (std::size_t r = 0; r < height; ++r) {
        accumulate(sums[r], rows[r][offset], bRow);
      }
      b += panel.bStep;
    } while (++column != end);
#pragma GCC unroll 16
    for (std::size_t r = 0; r < height; ++r) {
      if (first + r < a.rows) {
        storeRow<L, Vectors>(sums[r], panel.scale, panel.base + (first + r) * panel.baseStep,
                             panel.result + (first + r) * panel.resultStep, panel.width);
      }
    }
  }
}

/// Covers `strips` panels side by side, a whole row at a time: the processor then learns from the
/// first strip how long the row's list is. `Step` is the panel's bStep, or 0 if that is not known.
template <class L, std::size_t Vectors, std::size_t Step = 0>
__attribute__((noinline)) void multiplySparse(const SparseRows& left, const Panel& right,
                                              std::size_t strips) {
  const SparseRows a = left;
  const Panel panel = right;
  const std::size_t bStep = Step > 0 ? Step : panel.bStep;
  const std::uint8_t* end = a.places;
  for (std::size_t row = 0; row < a.rows; ++row) {
    const std::uint8_t* const begin = std::exchange(end, a.places + a.ends[row]);
    if (begin == end && panel.base == panel.result) {
      continue;
    }
    const float* values = a.data + row * a.step;
    for (std::size_t first = 0; first < strips * panel.width; first += panel.width) {
      const float* b = panel.b + first;
      Row<L, Vectors> sums;
      clear(sums);
      for (const std::uint8_t* place = begin; place != end; ++place) {
        const std::size_t k = *place;
        accumulate(sums, values[k], loadRow<L, Vectors>(b + k * bStep, panel.width));
      }
      storeRow<L, Vectors>(sums, panel.scale, panel.base + row * panel.baseStep + first,
                           panel.result + row * panel.resultStep + first, panel.width);
    }
  }
}

/// Adds column · (one row of b) to the rows of the result that `places` lists.
template <class L, std::size_t Vectors>
__attribute__((noinline)) void addOuterProduct(const float* column, const std::uint8_t* places,
                                               std::size_t count, const Panel& right) {
  const Panel panel = right;
  const auto bRow = loadRow<L, Vectors>(panel.b, panel.width);
  for (const std::uint8_t* place = places; place != places + count; ++place) {
    float* row = panel.result + *place * panel.resultStep;
    storeRow<L, Vectors>(bRow, panel.scale * column[*place], row, row, panel.width);
  }
}

}  // namespace inkling::tiles
