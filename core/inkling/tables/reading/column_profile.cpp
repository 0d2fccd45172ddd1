#include "inkling/tables/reading/column_profile.hpp"

#include "inkling/tables/sorting.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>

namespace inkling {
namespace {

/// 99, -999, 999.9 and so on.
bool isAllNines(float value) {
  const std::string text = formatNumber(std::abs(value));
  return text.find_first_not_of("9.") == std::string::npos;
}

bool mayBeMarker(float value) {
  return (value <= -9 && (value == std::trunc(value) || isAllNines(value))) ||
         (value >= 99 && isAllNines(value));
}

/// Whether a value is of the kind that stands for "not measured", such as -999, and lies far
/// outside the range of the other numbers.
bool isMarker(float value, float min, float max) {
  if ((value >= min && value <= max) || !mayBeMarker(value)) {
    return false;
  }
  const float range = max - min;
  if (value > max) {
    return value - max > 2 * range && value > 2 * max;
  }
  if (isAllNines(value)) {
    return min - value > range || (min >= 0 && value <= -99);
  }
  return range > 0 && min - value > (min >= 0 ? 4 : 10) * range;
}

}  // namespace

ColumnProfile::ColumnProfile(const ColumnView& view) : textCounts(view.dictionary().size()) {
  view.forEachRun([&](std::span<const Cell> cells) {
    if (view.hasMarkers() || !addIfAllNumbers(cells)) {
      for (const Cell cell : cells) {
        add(view, cell);
      }
    }
  });
}

void ColumnProfile::add(const ColumnView& view, Cell cell) {
  if (const float value = view.number(cell); !std::isnan(value)) {
    ++numbers;
    min = std::min(min, value);
    max = std::max(max, value);
    whole = whole && value == std::trunc(value);
  } else if (view.isText(cell)) {
    ++texts;
    ++(cell.isEntry() ? textCounts[cell.entry()] : unlisted);
  }
}

/// With no branch and only integers to carry along, the compiler can use SIMD.
bool ColumnProfile::addIfAllNumbers(std::span<const Cell> cells) {
  std::uint32_t low = sortable(min);
  std::uint32_t high = sortable(max);
  std::uint32_t others = 0;
  std::uint32_t fractions = 0;
  for (const Cell& cell : cells) {
    const float value = cell.number();
    low = std::min(low, sortable(value));
    high = std::max(high, sortable(value));
    others += cell.isNumber() ? 0 : 1;
    fractions += value == std::trunc(value) ? 0 : 1;
  }
  if (others == 0) {
    numbers += cells.size();
    min = fromSortable(low);
    max = fromSortable(high);
    whole = whole && fractions == 0;
  }
  return others == 0;
}

Variety::Variety(const ColumnView& view, std::size_t rows) {
  constexpr std::size_t sampleSize = 512;
  const std::size_t count = std::min(rows, sampleSize);
  std::vector<std::uint64_t> values;
  for (std::size_t i = 0; i < count; ++i) {
    // The offset within each stretch varies, lest the sample fall in step with a repeating column.
    const std::size_t stretch = rows / count;
    const auto row = static_cast<std::size_t>(std::uint64_t{i} * rows / count) + i * i % stretch;
    const Cell cell = view.cell(row);
    if (const float value = view.number(cell); !std::isnan(value)) {
      const bool keyed = cell.isEntry() && !view.dictionary()[cell.entry()].key.empty();
      values.push_back(keyed ? cell.bits() : std::bit_cast<std::uint32_t>(value));
    }
  }
  sampled = values.size();
  keepDistinct(values);
  distinct = values.size();
}

bool isNumbering(const ColumnView& view, const ColumnProfile& profile) {
  const auto count = static_cast<double>(profile.numbers);
  const double span = static_cast<double>(profile.max) - profile.min + 1;
  // Among n random values in a span, about n² / 2·span pairs would be equal.
  constexpr double repeatsExpected = 12;
  const bool crowded = count * count / (2 * span) > repeatsExpected && span <= 16 * count;
  const bool counting = span == count && profile.min <= 1 && count >= 5;
  if (!profile.whole || profile.min < 0 || span < count || !(crowded || counting)) {
    return false;
  }
  std::vector<bool> taken(static_cast<std::size_t>(span));
  bool repeats = false;
  view.forEach([&](Cell cell) {
    if (const float value = view.number(cell); !std::isnan(value)) {
      auto slot = taken[static_cast<std::size_t>(static_cast<double>(value) - profile.min)];
      repeats = repeats || slot;
      slot = true;
    }
  });
  return !repeats;
}

float findMarker(const ColumnView& view, const ColumnProfile& profile) {
  for (const float extreme : {profile.min, profile.max}) {
    if (profile.numbers == 0 || !mayBeMarker(extreme)) {
      continue;
    }
    std::size_t count = 0;
    float min = profile.max;
    float max = profile.min;
    view.forEach([&](Cell cell) {
      if (const float value = view.number(cell); value == extreme) {
        ++count;
      } else if (!std::isnan(value)) {
        min = std::min(min, value);
        max = std::max(max, value);
      }
    });
    if (count > 1 && min < max && isMarker(extreme, min, max)) {
      return extreme;
    }
  }
  return std::numeric_limits<float>::quiet_NaN();
}

}  // namespace inkling
