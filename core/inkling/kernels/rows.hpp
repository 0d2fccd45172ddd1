#pragma once

// Moving and adding rows of floats. A step is the distance from one row's start to the next.

#include <cstddef>
#include <cstdint>
#include <span>

namespace inkling {

void copyRows(const float* from, std::size_t fromStep, std::size_t rows, std::size_t width,
              float* to, std::size_t toStep);

/// Reads a little from each cache line of the chosen rows. Memory then fetches many lines at once,
/// where a copy would wait for them in turn. WebAssembly has no instruction that asks for that.
void prefetchRows(const void* from, std::span<const std::uint32_t> rows, std::size_t rowBytes);

/// Copies the chosen rows of `from`, one after another.
void gatherRows(const float* from, std::span<const std::uint32_t> rows, std::size_t width,
                float* to);

/// `from` is [rows, columns], and `to` becomes [columns, rows].
void transpose(const float* from, std::size_t fromStep, std::size_t rows, std::size_t columns,
               float* to, std::size_t toStep);

/// Adds row r of `from` to `to` + offsets[r]. The rows may land on each other.
void addRowsAt(const float* from, std::size_t fromStep, std::size_t rows, std::size_t width,
               float* to, const std::uint32_t* offsets);

/// to += scale · from
void addScaled(const float* from, std::size_t count, float scale, float* to);

/// to = bytes · scale + offset
void expandBytes(const std::uint8_t* bytes, std::size_t count, float scale, float offset,
                 float* to);

float sumOfSquares(const float* values, std::size_t count);

bool allFinite(const float* values, std::size_t count);

}  // namespace inkling
