#pragma once

#include "inkling/tables/reading/record_splitter.hpp"

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace inkling {

/// What a cell seems to be at a glance.
enum class Sort : std::uint8_t { empty, gap, number, date, text };

Sort sortOf(const Field& field);

/// A copy of a record from the top or the bottom of a file, where titles and totals live.
struct SampleRow {
  std::size_t line = 0;
  bool afterEmptyRow = false;
  std::vector<std::string> texts;
  std::vector<Sort> sorts;
  std::size_t filled = 0;  // cells that are not empty
  std::size_t extent = 0;  // cells up to the last of those

  [[nodiscard]] std::size_t size() const { return texts.size(); }
  [[nodiscard]] std::size_t count(Sort sort) const;
  /// The index of the first cell that is not empty.
  [[nodiscard]] std::size_t firstFilled() const;
};

/// Up to `limit` of the records from `start` on that are not empty.
std::vector<SampleRow> sampleRows(const std::string& text, bool isEnd, TextPosition start,
                                  Delimiter delimiter, std::size_t limit);

/// Whether a line starts as the comments of data files do, or with a Markdown code fence.
bool startsLikeComment(std::string_view line);

}  // namespace inkling
