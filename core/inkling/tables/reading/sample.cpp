#include "inkling/tables/reading/sample.hpp"

#include <algorithm>
#include <utility>

namespace inkling {

Sort sortOf(const Field& field) {
  if (field.text.empty()) {
    return Sort::empty;
  }
  if (field.number.valid() || parseQuantity(field.text).number.valid()) {
    return Sort::number;
  }
  if (isGapWord(field.text) || isNoNumberWord(field.text)) {
    return Sort::gap;
  }
  return looksLikeDate(field.text) ? Sort::date : Sort::text;
}

std::size_t SampleRow::count(Sort sort) const {
  return static_cast<std::size_t>(std::ranges::count(sorts, sort));
}

std::size_t SampleRow::firstFilled() const {
  const auto isFilled = [](Sort sort) { return sort != Sort::empty; };
  return static_cast<std::size_t>(std::ranges::find_if(sorts, isFilled) - sorts.begin());
}

std::vector<SampleRow> sampleRows(const std::string& text, bool isEnd, TextPosition start,
                                  Delimiter delimiter, std::size_t limit) {
  std::vector<SampleRow> rows;
  RecordSplitter splitter(delimiter);
  bool afterEmptyRow = false;
  for (TextPosition position = start; position.offset < text.size() && rows.size() < limit;) {
    SampleRow row;
    row.line = position.line;
    if (splitter.next(text, isEnd, position) != RecordSplitter::Result::record) {
      break;
    }
    for (const Field& field : splitter.fields()) {
      row.texts.emplace_back(field.text);
      row.sorts.push_back(sortOf(field));
      if (!field.text.empty()) {
        ++row.filled;
        row.extent = row.size();
      }
    }
    row.afterEmptyRow = std::exchange(afterEmptyRow, row.filled == 0);
    if (row.filled > 0) {
      rows.push_back(std::move(row));
    }
  }
  return rows;
}

bool startsLikeComment(std::string_view line) {
  return line.starts_with('#') || line.starts_with('%') || line.starts_with('@') ||
         line.starts_with("//") || line.starts_with("```");
}

}  // namespace inkling
