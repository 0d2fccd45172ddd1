#pragma once

#include "inkling/tables/cell.hpp"
#include "inkling/tables/label_text.hpp"

#include <cstdint>
#include <string>
#include <string_view>

namespace inkling {

/// The values are bits, so that a column can collect those that it has seen.
enum class DecimalMark : std::uint8_t { unknown = 0, point = 1, comma = 2, undecided = 4 };

/// What a piece of text says as a number.
struct Number {
  Cell cell;                                // a gap if the text is not a number
  DecimalMark mark = DecimalMark::unknown;  // what the spelling proves
  bool plain = false;                       // the cell alone gives the spelling back

  [[nodiscard]] bool valid() const { return cell != Cell::gap(); }
};

/// A float holds every whole number of this many digits.
constexpr std::size_t exactWholeDigits = 7;

/// The rest of scanNumber: `cursor` is past the whole part, whose value is `digits`.
Number scanFraction(const char*& cursor, const char* firstDigit, std::uint64_t digits,
                    bool negative, char otherMark);

/// The quick way, for numbers such as 12, -0.5 and 1e-3. It stops at the first character that does
/// not belong, so the text needs one. `otherMark` is a second decimal mark to accept, or '.'.
inline Number scanNumber(const char*& cursor, char otherMark) {
  const bool negative = *cursor == '-';
  cursor += negative ? 1 : 0;
  const char* first = cursor;
  std::uint64_t digits = 0;
  for (; isDigit(*cursor); ++cursor) {
    digits = digits * 10 + static_cast<std::uint64_t>(*cursor - '0');
  }
  const auto length = static_cast<std::size_t>(cursor - first);
  const char next = *cursor;
  if (length == 0 || length > exactWholeDigits || next == '.' || next == otherMark || next > '@') {
    return scanFraction(cursor, first, digits, negative, otherMark);
  }
  const auto whole = static_cast<std::int32_t>(digits);
  return {Cell::ofNumber(static_cast<float>(negative ? -whole : whole)), DecimalMark::unknown,
          length == 1 || *first != '0'};
}

struct Quantity {
  Number number;
  std::string_view unit;
};

/// The thorough way, for numbers as people write them: "$1,234.50", "(12)", "4,2 %", "1 200 kg".
/// `usualUnit` is one that it has returned before, which saves looking that up.
Quantity parseQuantity(std::string_view text, std::string_view usualUnit = {});

float decide(Cell::Undecided number, DecimalMark mark);

/// The shortest text that reads back as the same float.
std::string formatNumber(float value);
std::string formatNumber(Cell::Undecided number);

}  // namespace inkling
