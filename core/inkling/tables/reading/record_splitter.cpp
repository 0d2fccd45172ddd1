#include "inkling/tables/reading/record_splitter.hpp"

#include "inkling/kernels/text_search.hpp"

#include <algorithm>

// The text is a std::string, so a zero follows its end: loops may look one character ahead.

namespace inkling {
namespace {

bool isLineEnd(char c) { return c == '\n' || c == '\r'; }
bool mayStartNumber(char c) { return isDigit(c) || (c >= ',' && c <= '.'); }  // , - .
bool isSpace(char c) { return c == ' ' || c == '\t'; }

}  // namespace

RecordSplitter::RecordSplitter(Delimiter delimiter) : delimiter_(delimiter), fields_(16) {}

RecordSplitter::Result RecordSplitter::next(const std::string& text, bool isEnd,
                                            TextPosition& position) {
  end_ = text.data() + text.size();
  isEnd_ = isEnd;
  linesInQuotes_ = 0;
  unescaped_.clear();

  const char delimiter = static_cast<char>(delimiter_);
  const char otherMark = delimiter_ == Delimiter::comma ? '.' : ',';
  const bool spaced = isSpaced(delimiter_);
  const bool mayRun = !spaced && delimiter_ != Delimiter::none;
  const char* cursor = skipPadding(text.data() + position.offset);
  for (count_ = 0;; cursor += spaced ? 0 : 1) {
    if (mayRun) {
      cursor = readWholeNumbers(cursor);
    }
    if (count_ == fields_.size()) {
      if (count_ > maxColumns) {
        return Result::tooWide;
      }
      fields_.resize(std::min(count_ * 2, maxColumns + 1));
    }
    Field& field = fields_[count_++];
    const char* start = cursor;
    const Number number = mayStartNumber(*cursor) ? scanNumber(cursor, otherMark) : Number{};
    if (number.valid() && (*cursor == delimiter || isLineEnd(*cursor))) {
      field = {{start, static_cast<std::size_t>(cursor - start)}, number};
    } else {
      cursor = start;
      if (const Result result = readText(cursor, field); result != Result::record) {
        position.line += result == Result::needsMore ? 0 : linesInQuotes_;
        return result;
      }
    }
    if (spaced) {
      cursor = skipPadding(cursor);
    }
    if (isLineEnd(*cursor) || cursor == end_) {
      break;
    }
  }

  if (!isEnd && end_ - cursor < 2) {  // a line feed may yet follow a carriage return
    return Result::needsMore;
  }
  if (cursor != end_) {
    cursor += cursor[0] == '\r' && cursor[1] == '\n' ? 2 : 1;
  }
  position = {static_cast<std::size_t>(cursor - text.data()), position.line + linesInQuotes_ + 1};
  return Result::record;
}

/// A short cut through fields such as 0,0,255, each with its delimiter, which fill wide tables.
const char* RecordSplitter::readWholeNumbers(const char* cursor) {
  const char delimiter = static_cast<char>(delimiter_);
  Field* field = fields_.data() + count_;
  for (const Field* room = fields_.data() + fields_.size(); field != room && isDigit(*cursor);) {
    const char* end = cursor + 1;
    auto value = static_cast<std::uint32_t>(*cursor - '0');
    for (; value != 0 && isDigit(*end); ++end) {
      value = value * 10 + static_cast<std::uint32_t>(*end - '0');
    }
    const auto length = static_cast<std::size_t>(end - cursor);
    if (*end != delimiter || length > exactWholeDigits) {
      break;
    }
    const Cell cell = Cell::ofNumber(static_cast<float>(static_cast<std::int32_t>(value)));
    *field++ = {{cursor, length}, {cell, DecimalMark::unknown, true}};
    cursor = end + 1;
  }
  count_ = static_cast<std::size_t>(field - fields_.data());
  return cursor;
}

INKLING_INLINE inline RecordSplitter::Result RecordSplitter::readText(const char*& cursor,
                                                                      Field& field) {
  field = {};
  cursor = skipPadding(cursor);
  const Result result = *cursor == '"' ? readQuoted(cursor, field) : readUnquoted(cursor, field);
  if (result != Result::record) {
    return result;
  }
  field.text = trim(field.text);
  if (!field.text.empty() && mayStartNumber(field.text[0])) {
    const char* scanned = field.text.data();
    const Number number = scanNumber(scanned, ',');
    field.number = scanned == field.text.data() + field.text.size() ? number : Number{};
  }
  return result;
}

INKLING_INLINE inline RecordSplitter::Result RecordSplitter::readUnquoted(const char*& cursor,
                                                                          Field& field) const {
  const char* start = cursor;
  const char delimiter = static_cast<char>(delimiter_);
  if (isSpaced(delimiter_)) {
    while (!endsField(cursor)) {
      ++cursor;
    }
  } else {
    cursor = findAny(cursor, end_, delimiter, '\n', '\r');
  }
  field.text = {start, static_cast<std::size_t>(cursor - start)};
  return field.text.size() > maxCellBytes ? Result::cellTooLong : Result::record;
}

RecordSplitter::Result RecordSplitter::readQuoted(const char*& cursor, Field& field) {
  const char* start = cursor + 1;
  const auto findStop = [this](const char* from) { return findAny(from, end_, '"', '\n', '\r'); };
  const char* close = findStop(start);
  std::size_t lines = 0;
  bool holdsQuotes = false;
  while (close != end_ && (close[0] != '"' || close[1] == '"')) {
    lines += close[0] == '\n' || (close[0] == '\r' && close[1] != '\n') ? 1 : 0;
    holdsQuotes = holdsQuotes || *close == '"';
    close = findStop(close + (*close == '"' ? 2 : 1));
  }
  if (static_cast<std::size_t>(close - start) > maxCellBytes) {
    return lines > 0 ? Result::openQuote : Result::cellTooLong;
  }
  if (close == end_) {
    return isEnd_ ? Result::openQuote : Result::needsMore;
  }
  if (!endsField(close + 1) && !endsField(skipPadding(close + 1))) {
    // A stray quote. Within one line it is part of the text; beyond, it has swallowed rows.
    if (lines > 0) {
      return Result::openQuote;
    }
    close = findLooseClosingQuote(close + 1);
    if (close == nullptr || static_cast<std::size_t>(close - start) > maxCellBytes) {
      return readUnquoted(cursor, field);
    }
    holdsQuotes = true;
  }
  linesInQuotes_ += lines;
  field.text = holdsQuotes ? unescaped(start, close) : std::string_view(start, close);
  field.quoted = true;
  cursor = skipPadding(close + 1);
  return Result::record;
}

/// The quote that ends a field such as "say "hi", twice", unless another quoted field starts first.
const char* RecordSplitter::findLooseClosingQuote(const char* cursor) const {
  for (; cursor != end_ && !isLineEnd(*cursor); ++cursor) {
    if (*cursor == '"' && cursor[-1] == static_cast<char>(delimiter_)) {
      break;
    }
    if (*cursor == '"' && cursor[-1] != '\\' && endsField(cursor + 1)) {
      return cursor;
    }
  }
  return nullptr;
}

bool RecordSplitter::endsField(const char* cursor) const {
  if (cursor == end_ || isLineEnd(*cursor) || *cursor == static_cast<char>(delimiter_)) {
    return true;
  }
  return isSpaced(delimiter_) && (*cursor == '\t' || (*cursor == ' ' && isSpace(cursor[1])));
}

const char* RecordSplitter::skipPadding(const char* cursor) const {
  while (*cursor == ' ' || (*cursor == '\t' && delimiter_ != Delimiter::tab)) {
    ++cursor;
  }
  return cursor;
}

std::string_view RecordSplitter::unescaped(const char* cursor, const char* end) {
  std::string& result = unescaped_.emplace_front();
  result.reserve(static_cast<std::size_t>(end - cursor));
  while (cursor != end) {
    const char* next = findAny(cursor, end, '"');
    next += next == end ? 0 : 1;
    result += std::string_view(cursor, next);
    cursor = next + (next != end && *next == '"' ? 1 : 0);
  }
  return result;
}

}  // namespace inkling
