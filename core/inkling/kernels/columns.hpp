#pragma once

// Sums and scalings of the columns of a [rows, columns] matrix. For images, a row is a pixel and a
// column is a channel.

#include <cstddef>

namespace inkling {

struct Extent {
  std::size_t rows;
  std::size_t columns;
};

/// sums[c] += scale · Σ x[r, c]
void addColumnSums(Extent extent, const float* x, float scale, float* sums);

/// sums[c] += scale · Σ (x[r, c] − centres[c])²
void addColumnSquares(Extent extent, const float* x, const float* centres, float scale,
                      float* sums);

/// sums[c] += Σ (x[r, c] − centres[c]) · y[r, c]
void addColumnProducts(Extent extent, const float* x, const float* centres, const float* y,
                       float* sums);

/// One straight line for each column: (x − centre) · slope + shift.
struct ColumnLines {
  const float* centres;
  const float* slopes;
  const float* shifts;
};

/// to[r, c] = line c at x[r, c]
void mapColumns(Extent extent, const float* x, ColumnLines lines, float* to);

/// to[r, c] = line c at x[r, c], plus y[r, c] · factors[c]
void mixColumns(Extent extent, const float* x, ColumnLines lines, const float* y,
                const float* factors, float* to);

}  // namespace inkling
