#pragma once

#include "inkling/tables/number_text.hpp"

#include <cstddef>
#include <cstdint>
#include <forward_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace inkling {

constexpr std::size_t maxColumns = 10'000;
constexpr std::size_t maxCellBytes = 1'000'000;

enum class Delimiter : char {
  comma = ',',
  semicolon = ';',
  tab = '\t',
  bar = '|',
  spaces = ' ',    // any run of spaces and tabs
  wideGap = '\r',  // a tab, or two spaces or more
  none = '\n'      // a single column
};

constexpr bool isSpaced(Delimiter delimiter) {
  return delimiter == Delimiter::spaces || delimiter == Delimiter::wideGap;
}

struct Field {
  std::string_view text;  // trimmed, without its quotes
  Number number;          // if the quick way found one
  bool quoted = false;
};

/// A place in a file's text.
struct TextPosition {
  std::size_t offset = 0;
  std::size_t line = 1;
};

/// Cuts text into records, and those into fields.
class RecordSplitter {
public:
  enum class Result : std::uint8_t { record, needsMore, tooWide, cellTooLong, openQuote };

  explicit RecordSplitter(Delimiter delimiter);

  /// Reads the record at `position` and moves past it. If the result is a fault, `position.line`
  /// tells where. `isEnd` says that nothing follows `text`.
  Result next(const std::string& text, bool isEnd, TextPosition& position);

  /// Of the latest record, whole or not. They point into the text.
  [[nodiscard]] std::span<const Field> fields() const { return {fields_.data(), count_}; }

private:
  const char* readWholeNumbers(const char* cursor);
  Result readText(const char*& cursor, Field& field);
  Result readQuoted(const char*& cursor, Field& field);
  Result readUnquoted(const char*& cursor, Field& field) const;
  [[nodiscard]] const char* findLooseClosingQuote(const char* cursor) const;
  [[nodiscard]] bool endsField(const char* cursor) const;
  [[nodiscard]] const char* skipPadding(const char* cursor) const;
  std::string_view unescaped(const char* cursor, const char* end);

  Delimiter delimiter_;
  std::vector<Field> fields_;
  std::size_t count_ = 0;
  std::forward_list<std::string> unescaped_;
  const char* end_ = nullptr;
  bool isEnd_ = false;
  std::size_t linesInQuotes_ = 0;
};

}  // namespace inkling
