// Cuts a matrix product into blocks that fit the caches, and picks the tiles that suit its data.

#include "inkling/kernels/product.hpp"

#include "inkling/engine/buffer.hpp"
#include "inkling/engine/parallel.hpp"
#include "inkling/kernels/product_tiles.hpp"
#include "inkling/kernels/rows.hpp"
#include "inkling/kernels/simd.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

namespace inkling {
namespace {

using tiles::Panel;

// A panel of b, blockDepth × panelWidth, stays in the first-level cache while blockRows rows of a
// pass over it. Places within a block fit in a byte. The copies of both live on the stack.
constexpr std::size_t blockRows = 128;
constexpr std::size_t blockDepth = 256;
constexpr std::size_t panelVectors = simd::longestRow;
constexpr std::size_t panelWidth = panelVectors * simd::widest;
constexpr std::size_t mostStrips = 8;  // a shallow panel may be this many times as wide
constexpr std::size_t stripVectors = simd::registers == 32 ? 4 : 3;

// Skipping zeros takes a load for every multiplication. Narrow vectors can almost afford that.
constexpr float sparseBelow = simd::widest == 4 ? 0.62F : 0.4F;

enum class Method : std::uint8_t { dense, sparse, outerProducts };

/// result = base + scale · a · b
struct Job {
  Matrix a;
  Matrix b;
  const float* base;  // null for zeros
  std::size_t baseStep;
  float* result;
  std::size_t resultStep;
  float scale;
  Method method = Method::dense;
  float density = 1;
};

Matrix rowsOf(Matrix matrix, std::size_t first, std::size_t count) {
  if (matrix.rowOffsets != nullptr) {
    matrix.rowOffsets += first;
  } else {
    matrix.data += first * matrix.rowStep;
  }
  matrix.rows = count;
  return matrix;
}

Matrix columnsOf(const Matrix& matrix, std::size_t first, std::size_t count) {
  return rowsOf(matrix.transposed(), first, count).transposed();
}

/// The part of a job that makes these rows and columns of its result.
Job partOf(Job job, std::size_t row, std::size_t rows, std::size_t column, std::size_t columns) {
  job.a = rowsOf(job.a, row, rows);
  job.b = columnsOf(job.b, column, columns);
  job.result += row * job.resultStep + column;
  if (job.base != nullptr) {
    job.base += row * job.baseStep + column;
  }
  return job;
}

/// Calls body(first, count) on as few pieces of at most `most` as cover `total`, evenly sized.
template <class Body>
INKLING_INLINE inline void forEachPiece(std::size_t total, std::size_t most, const Body& body) {
  std::size_t first = 0;
  for (std::size_t left = total <= most ? 1 : (total + most - 1) / most; left > 0; --left) {
    const std::size_t count = left == 1 ? total - first : (total - first) / left;
    body(first, count);
    first += count;
  }
}

/// Calls body(lanes, vectors, first, width) on strips of at most `Most` vectors that cover a row.
template <std::size_t Most, class Body>
INKLING_INLINE inline void forEachStrip(std::size_t width, const Body& body) {
  simd::withLanes(width, [&]<class L>(L lanes) INKLING_INLINE {
    constexpr std::size_t most = L::count == simd::widest ? Most : 2;  // else wider lanes would fit
    const std::size_t vectors = (width + L::count - 1) / L::count;
    for (std::size_t done = 0; done < vectors;) {
      // The last strip may hold an overlapping vector, which needs a neighbour.
      const std::size_t left = vectors - done;
      const std::size_t count = left <= most ? left : std::min(most & ~std::size_t{1}, left - 2);
      const std::size_t first = done * L::count;
      simd::withConstant<most>(count, [&](auto constant) INKLING_INLINE {
        body(lanes, constant, first, std::min(count * L::count, width - first));
      });
      done += count;
    }
  });
}

/// Lists where `values` is not zero, and returns the list's end. It may scribble on 8 bytes more.
std::uint8_t* listNonZeros(const float* values, std::size_t count, std::uint8_t* places) {
  // For each pattern of eight flags, the places of those that are set, a byte each.
  static constexpr auto patterns = [] {
    std::array<std::uint64_t, 256> table{};
    for (std::size_t flags = 0; flags < table.size(); ++flags) {
      for (std::size_t place = 8; place-- > 0;) {
        table[flags] = ((flags >> place) & 1) != 0 ? table[flags] << 8 | place : table[flags];
      }
    }
    return table;
  }();
  static_assert(std::endian::native == std::endian::little);
  using L = simd::Lanes<4>;
  const auto flagsAt = [values](std::size_t k) {
    return static_cast<std::uint32_t>((L::load(values + k) != L::Vector(0.0F)).mask());
  };
  std::size_t k = 0;
  for (std::uint64_t firsts = 0; k + 8 <= count; k += 8, firsts += 0x0808080808080808) {
    const std::uint32_t flags = flagsAt(k) | flagsAt(k + 4) << 4;
    const std::uint64_t found = patterns[flags] + firsts;
    std::memcpy(places, &found, sizeof found);
    places += std::popcount(flags);
  }
  for (; k < count; ++k) {
    *places = static_cast<std::uint8_t>(k);
    places += values[k] != 0 ? 1 : 0;
  }
  return places;
}

/// Calls body(panel) on each panel of b, copied to lie close together where that pays.
template <class Body>
void forEachPanel(const Job& job, std::size_t strips, const Body& body) {
  alignas(cacheLineBytes) static constexpr std::array<float, mostStrips * panelWidth> zeros{};
  alignas(cacheLineBytes) std::array<float, blockDepth * panelWidth> copy;
  const Matrix& b = job.b;
  // The further apart b's rows lie, the fewer of them the cache holds, and the sooner a copy pays.
  const float usesToPay = b.rowStep > 128 ? 8 : 20;
  const bool reused = static_cast<float>(job.a.rows) * job.density >= usesToPay;
  const std::size_t vectors = (b.columns + simd::widest - 1) / simd::widest;
  forEachPiece(vectors, strips * panelVectors, [&](std::size_t vector, std::size_t count) {
    const std::size_t first = vector * simd::widest;
    const std::size_t step = count * simd::widest;
    const std::size_t width = std::min(step, b.columns - first);
    const float* from = b.data + first * b.columnStep;
    Panel panel{copy.data(),
                step,
                job.base != nullptr ? job.base + first : zeros.data(),
                job.baseStep,
                job.result + first,
                job.resultStep,
                width,
                job.scale};
    if (b.columnStep != 1) {
      transpose(from, b.columnStep, width, b.rows, copy.data(), step);
    } else if (reused && b.rowStep > step) {
      copyRows(from, b.rowStep, b.rows, width, copy.data(), step);
    } else {
      panel.b = from;
      panel.bStep = b.rowStep;
    }
    body(panel);
  });
}

void multiplyDenseBlock(const Job& job) {
  const Matrix& a = job.a;
  std::array<std::uint32_t, blockRows> rowOffsets;
  std::array<std::uint32_t, blockDepth> columnOffsets;
  tiles::DenseRows rows{a.data, a.rowOffsets, a.columnOffsets, a.rows, a.columns};
  if (a.rowOffsets == nullptr) {
    const auto fill = [](std::uint32_t* offsets, std::size_t count, std::size_t step) {
      for (std::uint32_t i = 0; i < count; ++i) {
        offsets[i] = i * static_cast<std::uint32_t>(step);
      }
      return offsets;
    };
    rows.rowOffsets = fill(rowOffsets.data(), a.rows, a.rowStep);
    rows.columnOffsets = fill(columnOffsets.data(), a.columns, a.columnStep);
  }
  forEachPanel(job, 1, [&](const Panel& panel) {
    forEachStrip<stripVectors>(
        panel.width, [&]<class L>(L, auto vectors, std::size_t first, std::size_t width) {
          tiles::multiplyDense<L, vectors()>(rows, panel.columns(first, width));
        });
  });
}

/// The loop is bound by loads, and browsers load a step that is not a constant anew in each turn.
void multiplyStrips(const tiles::SparseRows& rows, const Panel& panel, std::size_t strips) {
  using L = simd::Lanes<simd::widest>;
  switch (panel.bStep) {
    case panelWidth:
      tiles::multiplySparse<L, panelVectors, panelWidth>(rows, panel, strips);
      break;
    case 2 * panelWidth:
      tiles::multiplySparse<L, panelVectors, 2 * panelWidth>(rows, panel, strips);
      break;
    case 4 * panelWidth:
      tiles::multiplySparse<L, panelVectors, 4 * panelWidth>(rows, panel, strips);
      break;
    default:
      tiles::multiplySparse<L, panelVectors>(rows, panel, strips);
  }
}

void multiplySparseBlock(const Job& job) {
  const Matrix& a = job.a;
  std::array<std::uint8_t, blockRows * blockDepth + 8> places;
  std::array<std::uint32_t, blockRows> ends;
  std::uint8_t* end = places.data();
  for (std::size_t row = 0; row < a.rows; ++row) {
    end = listNonZeros(a.data + row * a.rowStep, a.columns, end);
    ends[row] = static_cast<std::uint32_t>(end - places.data());
  }
  const tiles::SparseRows rows{a.data, a.rowStep, places.data(), ends.data(), a.rows};
  const std::size_t strips = std::min(blockDepth / a.columns, mostStrips);
  forEachPanel(job, strips, [&](const Panel& panel) {
    const std::size_t whole = panel.width / panelWidth;
    if (whole > 0) {
      multiplyStrips(rows, panel.columns(0, panelWidth), whole);
    }
    const Panel rest = panel.columns(whole * panelWidth, panel.width % panelWidth);
    forEachStrip<panelVectors>(rest.width, [&]<class L>(L, auto vectors, auto...) {
      tiles::multiplySparse<L, vectors()>(rows, rest, 1);  // one strip covers it
    });
  });
}

void multiplyBlock(const Job& job) {
  if (job.method == Method::sparse) {
    multiplySparseBlock(job);
  } else {
    multiplyDenseBlock(job);
  }
}

/// For a transposed `a` whose rows are better read from a copy.
__attribute__((noinline)) void multiplyCopiedBlock(Job job) {
  alignas(cacheLineBytes) std::array<float, blockRows * blockDepth> copy;
  const Matrix a = job.a;
  transpose(a.data, a.columnStep, a.columns, a.rows, copy.data(), a.columns);
  job.a = {copy.data(), a.rows, a.columns};
  multiplyBlock(job);
}

void multiplyInBlocks(const Job& job) {
  constexpr std::size_t cachedFloats = 4096;
  const Matrix& a = job.a;
  const bool copied = a.rowOffsets == nullptr && a.columnStep != 1 &&
                      (job.method == Method::sparse || a.columns * a.columnStep > cachedFloats);
  const auto run = copied ? [](const Job& block) { multiplyCopiedBlock(block); } : multiplyBlock;
  if (a.rows <= blockRows && a.columns <= blockDepth) {
    run(job);
    return;
  }
  for (std::size_t row = 0; row < a.rows; row += blockRows) {
    const Job rows = partOf(job, row, std::min(blockRows, a.rows - row), 0, job.b.columns);
    forEachPiece(a.columns, blockDepth, [&](std::size_t first, std::size_t depth) {
      Job block = rows;
      block.a = columnsOf(rows.a, first, depth);
      block.b = rowsOf(rows.b, first, depth);
      if (first > 0) {
        block.base = block.result;
        block.baseStep = block.resultStep;
      }
      run(block);
    });
  }
}

/// For the gradient of a very small batch: touches only the rows of the result that change.
void addOuterProducts(const Job& job) {
  std::array<std::uint8_t, blockDepth + 8> places;
  forEachPiece(job.a.rows, blockDepth, [&](std::size_t row, std::size_t rows) {
    float* result = job.result + row * job.resultStep;
    for (std::size_t k = 0; k < job.a.columns; ++k) {
      const float* column = job.a.data + k * job.a.columnStep + row;
      const auto count =
          static_cast<std::size_t>(listNonZeros(column, rows, places.data()) - places.data());
      const Panel panel{
          job.b.data + k * job.b.rowStep, 0, result, 0, result, job.resultStep, 0, job.scale};
      forEachStrip<panelVectors>(
          job.b.columns, [&]<class L>(L, auto vectors, std::size_t first, std::size_t width) {
            tiles::addOuterProduct<L, vectors()>(column, places.data(), count,
                                                 panel.columns(first, width));
          });
    }
  });
}

/// The share of entries that are not zero, from a sample that the golden ratio spreads evenly.
float estimateDensity(const Matrix& a) {
  constexpr std::uint32_t samples = 64;
  const std::uint64_t size = std::uint64_t{a.rows} * a.columns;
  std::uint32_t found = 0;
  for (std::uint32_t i = 0; i < samples; ++i) {
    const std::uint32_t fraction = i * 0x9e3779b9U;
    found += a.data[(fraction * size) >> 32] != 0 ? 1 : 0;
  }
  return static_cast<float>(found + 1) / (samples + 1);
}

void chooseMethod(Job& job) {
  const Matrix& a = job.a;
  if (a.rowOffsets != nullptr) {
    return;
  }
  // A small product is over before a look at its data would pay.
  if (job.b.columns >= 16 && a.rows * a.columns >= 1024) {
    job.density = estimateDensity(a);
  }
  const bool addsColumns = job.base == job.result && a.rowStep == 1 && job.b.columnStep == 1;
  if (addsColumns && (a.columns == 1 || (a.columns <= 16 && job.density < 0.35F))) {
    job.method = Method::outerProducts;
  } else if ((a.rows < 3 && a.columnStep == 1) || (job.density < sparseBelow && a.columns >= 8)) {
    job.method = Method::sparse;
  } else {
    job.density = 1;
  }
}

void run(Job job) {
  chooseMethod(job);
  const auto runPart = job.method == Method::outerProducts ? addOuterProducts : multiplyInBlocks;
  const std::size_t rows = job.a.rows;
  const std::size_t columns = job.b.columns;
  const auto depth = static_cast<std::size_t>(static_cast<float>(job.a.columns) * job.density) + 1;
  if (countParts(rows * columns, depth) == 1) {
    runPart(job);
  } else if (rows >= columns) {
    parallelFor(rows, columns * depth, [&](std::size_t begin, std::size_t end, std::size_t) {
      runPart(partOf(job, begin, end - begin, 0, columns));
    });
  } else {
    constexpr std::size_t line = cacheLineFloats;  // threads should not write to the same one
    parallelFor((columns + line - 1) / line, rows * depth * line,
                [&](std::size_t begin, std::size_t end, std::size_t) {
                  const std::size_t first = begin * line;
                  runPart(partOf(job, 0, rows, first, std::min(end * line, columns) - first));
                });
  }
}

}  // namespace

void multiply(const Matrix& a, const Matrix& b, const float* bias, float* result) {
  run({a, b, bias, 0, result, b.columns, 1});
}

void addProduct(const Matrix& a, const Matrix& b, float scale, float* result) {
  run({a, b, result, b.columns, result, b.columns, scale});
}

}  // namespace inkling
