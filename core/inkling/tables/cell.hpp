#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace inkling {

/// A table's cell in four bytes: a float, or something else in the spare bits of a NaN.
class Cell {
public:
  /// A number such as 1,234 or 1.234, whose separator may mark decimals or thousands.
  struct Undecided {
    std::uint32_t digits;  // below a million
    bool comma;
    bool negative;
  };

  static constexpr Cell gap() { return Cell(gapBits); }
  /// Text for which its column's dictionary had no room.
  static constexpr Cell unlisted() { return Cell(gapBits + 1); }
  static constexpr Cell ofNumber(float finite) {
    return Cell(std::bit_cast<std::uint32_t>(finite));
  }
  /// An index into its column's dictionary.
  static constexpr Cell ofEntry(std::uint32_t index) { return Cell(firstEntry + index); }
  static constexpr Cell ofUndecided(Undecided number) {
    return Cell(undecidedBits | (number.comma ? commaBit : 0) |
                (number.negative ? negativeBit : 0) | number.digits);
  }

  constexpr Cell() = default;

  [[nodiscard]] bool isNumber() const { return (bits_ & gapBits) != gapBits; }
  [[nodiscard]] bool isUndecided() const { return bits_ >= undecidedBits; }
  [[nodiscard]] bool isEntry() const { return bits_ >= firstEntry && bits_ < signBit; }

  [[nodiscard]] float number() const { return std::bit_cast<float>(bits_); }
  [[nodiscard]] std::uint32_t entry() const { return bits_ - firstEntry; }
  [[nodiscard]] Undecided undecided() const {
    return {bits_ & (negativeBit - 1), (bits_ & commaBit) != 0, (bits_ & negativeBit) != 0};
  }
  [[nodiscard]] std::uint32_t bits() const { return bits_; }

  bool operator==(const Cell&) const = default;

private:
  static constexpr std::uint32_t signBit = 0x8000'0000;
  static constexpr std::uint32_t gapBits = 0x7f80'0000;  // the exponent that no finite float has
  static constexpr std::uint32_t firstEntry = gapBits + 2;
  static constexpr std::uint32_t undecidedBits = signBit | gapBits;
  static constexpr std::uint32_t negativeBit = 1U << 20;
  static constexpr std::uint32_t commaBit = 1U << 21;

  explicit constexpr Cell(std::uint32_t bits) : bits_(bits) {}

  std::uint32_t bits_ = gapBits;
};

/// Cells in blocks of a few rows each, so that growing never moves any. Within a block a column's
/// cells lie side by side, which makes both adding a row and walking a column quick.
class CellGrid {
public:
  /// Steps along one row.
  struct Row {
    Cell* first;
    std::size_t stride;

    Cell& operator[](std::size_t column) const { return first[column * stride]; }
  };

  explicit CellGrid(std::size_t width)
      : width_(width),
        shift_(std::countr_zero(std::bit_floor(
            std::clamp<std::size_t>(cellsPerBlock / std::max<std::size_t>(width, 1), 16, 1024)))) {}

  [[nodiscard]] std::size_t rows() const { return rows_; }

  /// A new row of gaps.
  Row addRow() {
    const std::size_t within = rows_++ & (blockRows() - 1);
    if (within == 0) {
      blocks_.emplace_back(stride() * width_);
    }
    return {&blocks_.back()[within], stride()};
  }

  [[nodiscard]] Cell at(std::size_t row, std::size_t column) const {
    return blocks_[row >> shift_][column * stride() + (row & (blockRows() - 1))];
  }

  /// Visits a column's cells a span at a time.
  template <class Visit>
  void forEachRun(std::size_t column, Visit visit) const {
    std::size_t left = rows_;
    for (const std::vector<Cell>& block : blocks_) {
      const std::size_t count = std::min(left, blockRows());
      visit(std::span(&block[column * stride()], count));
      left -= count;
    }
  }

private:
  static constexpr std::size_t cellsPerBlock = std::size_t{1} << 16;

  [[nodiscard]] std::size_t blockRows() const { return std::size_t{1} << shift_; }
  /// Not a power of two, or a row's cells would all compete for the same few places in the cache.
  [[nodiscard]] std::size_t stride() const { return blockRows() + 1; }

  std::size_t width_;
  int shift_;
  std::size_t rows_ = 0;
  std::vector<std::vector<Cell>> blocks_;
};

}  // namespace inkling
