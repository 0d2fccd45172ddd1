#include "inkling/kernels/columns.hpp"

#include "inkling/engine/buffer.hpp"
#include "inkling/engine/parallel.hpp"
#include "inkling/kernels/simd.hpp"

#include <algorithm>
#include <array>

namespace inkling {

using simd::multiplyAdd;

namespace {

constexpr std::size_t workPerValue = 4;

struct Range {
  std::size_t begin;
  std::size_t end;
};

/// Calls body(lanes, column, from, to) for a vector of columns over a few rows at a time, so that
/// what belongs to the columns stays in registers and the rows stay cached. `from` and `to` are
/// indices into the matrix, a whole number of rows apart.
template <class Body>
INKLING_INLINE inline void sweep(std::size_t step, Range rows, Range columns, const Body& body) {
  const std::size_t height = step > 64 ? 8 : 64;
  for (std::size_t top = rows.begin; top < rows.end; top += height) {
    const std::size_t bottom = std::min(top + height, rows.end);
    simd::forEachVector(columns.begin, columns.end, [&](auto lanes, std::size_t column) {
      body(lanes, column, top * step + column, bottom * step + column);
    });
  }
}

/// sums[c] += scale · Σ term(index), where makeTerm(lanes, c) gives the term for those columns.
template <class MakeTerm>
void addSums(Extent extent, float scale, float* sums, const MakeTerm& makeTerm) {
  const std::size_t step = extent.columns;
  const auto addUp = [&](Range rows, Range columns, float* to) {
    sweep(step, rows, columns,
          [=]<class L>(L lanes, std::size_t c, std::size_t i, std::size_t end) {
            const auto term = makeTerm(lanes, c);
            typename L::Vector even(0.0F);
            typename L::Vector odd(0.0F);
            for (; i + step < end; i += 2 * step) {
              even += term(i);
              odd += term(i + step);
            }
            if (i < end) {
              even += term(i);
            }
            L::store(to + c, multiplyAdd(even + odd, typename L::Vector(scale), L::load(to + c)));
          });
  };

  // Threads share few columns by rows, each with sums of its own, and many columns by columns.
  constexpr std::size_t few = 128;
  const std::size_t parts = countParts(extent.rows, step * workPerValue);
  if (parts == 1 || step > few) {
    parallelFor(step, extent.rows * workPerValue, [&](std::size_t begin, std::size_t end, auto) {
      addUp({0, extent.rows}, {begin, end}, sums);
    });
    return;
  }
  alignas(cacheLineBytes) std::array<std::array<float, few>, maxThreads> partSums{};
  parallelFor(extent.rows, step * workPerValue, [&](std::size_t begin, std::size_t end, auto part) {
    addUp({begin, end}, {0, step}, partSums[part].data());
  });
  for (std::size_t part = 0; part < parts; ++part) {
    for (std::size_t c = 0; c < step; ++c) {
      sums[c] += partSums[part][c];
    }
  }
}

/// to[index] = line(x[index]) + extra(index), where makeExtra(lanes, c) gives `extra`.
template <class MakeExtra>
void mapLines(Extent extent, const float* x, ColumnLines lines, float* to,
              const MakeExtra& makeExtra) {
  const std::size_t step = extent.columns;
  parallelFor(extent.rows, step * workPerValue, [&](std::size_t first, std::size_t last, auto) {
    sweep(step, {first, last}, {0, step},
          [=]<class L>(L lanes, std::size_t c, std::size_t i, std::size_t end) {
            const auto centre = L::load(lines.centres + c);
            const auto slope = L::load(lines.slopes + c);
            const auto shift = L::load(lines.shifts + c);
            const auto addExtra = makeExtra(lanes, c);
            for (; i < end; i += step) {
              L::store(to + i, addExtra(i, multiplyAdd(L::load(x + i) - centre, slope, shift)));
            }
          });
  });
}

}  // namespace

void addColumnSums(Extent extent, const float* x, float scale, float* sums) {
  addSums(extent, scale, sums,
          [=]<class L>(L, std::size_t) { return [=](std::size_t i) { return L::load(x + i); }; });
}

void addColumnSquares(Extent extent, const float* x, const float* centres, float scale,
                      float* sums) {
  addSums(extent, scale, sums, [=]<class L>(L, std::size_t c) {
    return [x, centre = L::load(centres + c)](std::size_t i) {
      const auto distance = L::load(x + i) - centre;
      return distance * distance;
    };
  });
}

void addColumnProducts(Extent extent, const float* x, const float* centres, const float* y,
                       float* sums) {
  addSums(extent, 1, sums, [=]<class L>(L, std::size_t c) {
    return [x, y, centre = L::load(centres + c)](std::size_t i) {
      return (L::load(x + i) - centre) * L::load(y + i);
    };
  });
}

void mapColumns(Extent extent, const float* x, ColumnLines lines, float* to) {
  mapLines(extent, x, lines, to,
           [](auto, std::size_t) { return [](std::size_t, auto value) { return value; }; });
}

void mixColumns(Extent extent, const float* x, ColumnLines lines, const float* y,
                const float* factors, float* to) {
  mapLines(extent, x, lines, to, [=]<class L>(L, std::size_t c) {
    return [y, factor = L::load(factors + c)](std::size_t i, auto value) {
      return multiplyAdd(L::load(y + i), factor, value);
    };
  });
}

}  // namespace inkling
