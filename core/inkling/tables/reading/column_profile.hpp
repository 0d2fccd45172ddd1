#pragma once

#include "inkling/tables/table.hpp"

#include <cstddef>
#include <limits>
#include <vector>

namespace inkling {

/// What one pass over a column finds.
struct ColumnProfile {
  std::size_t numbers = 0;
  std::size_t texts = 0;  // listed or not
  std::size_t unlisted = 0;
  std::vector<std::size_t> textCounts;  // for each entry of the dictionary that is not a number
  float min = std::numeric_limits<float>::infinity();
  float max = -std::numeric_limits<float>::infinity();
  bool whole = true;

  explicit ColumnProfile(const ColumnView& view);

private:
  void add(const ColumnView& view, Cell cell);
  bool addIfAllNumbers(std::span<const Cell> cells);
};

/// How many different values there are among a column's numbers, or an even sample of them.
struct Variety {
  std::size_t sampled = 0;
  std::size_t distinct = 0;

  Variety(const ColumnView& view, std::size_t rows);
};

/// Whether whole numbers never repeat although they lie so close that measurements would.
bool isNumbering(const ColumnView& view, const ColumnProfile& profile);

/// The column's smallest or largest number, if it repeats and stands for a gap as -999 does; else
/// NaN.
float findMarker(const ColumnView& view, const ColumnProfile& profile);

}  // namespace inkling
