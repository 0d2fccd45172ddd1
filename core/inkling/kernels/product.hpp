#pragma once

#include <cstddef>
#include <cstdint>

namespace inkling {

/// A view of floats as a matrix, row after row unless it has been transposed.
struct Matrix {
  const float* data;
  std::size_t rows;
  std::size_t columns;
  std::size_t rowStep = columns;
  std::size_t columnStep = 1;
  // Where given, these tables say where each row and column starts, in place of the steps. They
  // let a convolution see its overlapping patches as a matrix without copying them.
  const std::uint32_t* rowOffsets = nullptr;
  const std::uint32_t* columnOffsets = nullptr;

  [[nodiscard]] Matrix transposed() const {
    return {data, columns, rows, columnStep, rowStep, columnOffsets, rowOffsets};
  }

  [[nodiscard]] float at(std::size_t row, std::size_t column) const {
    return rowOffsets != nullptr ? data[rowOffsets[row] + columnOffsets[column]]
                                 : data[row * rowStep + column * columnStep];
  }
};

// In both products `result` is [a.rows, b.columns], and only `a` may have tables of offsets.
// Where much of `a` is zero, its zeros are skipped.

/// result = a · b, plus `bias` in every row unless that is null.
void multiply(const Matrix& a, const Matrix& b, const float* bias, float* result);

/// result += scale · a · b
void addProduct(const Matrix& a, const Matrix& b, float scale, float* result);

}  // namespace inkling
