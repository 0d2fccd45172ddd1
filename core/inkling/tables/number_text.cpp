#include "inkling/tables/number_text.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <limits>

namespace inkling {
namespace {

constexpr int maxDigits = 19;  // what 64 bits hold
constexpr int maxExponent = 9999;
constexpr std::size_t longestQuantity = 400;

constexpr std::string_view currencies =
    "$|\u20ac|\u00a3|\u00a5|\uffe5|\u20b9|\u20a9|\u20bd|\u20ba|\u20aa|\u20ab|\u0e3f|\u20b1|\u20a6|"
    "\u20b4|\u00a2|us$|r$|a$|c$|ca$|au$|nz$|hk$|s$|usd|eur|gbp|jpy|cny|inr|chf|cad|aud|sek|nok|dkk|"
    "pln|brl|kr|kr.|z\u0142|k\u010d|rs.|\u5186|\u5143";
// No multipliers such as "k" or "M": beside bare numbers, they would be read at the wrong scale.
constexpr std::string_view units =
    "%|\uff05|\u2030|\u00b0|\u00b0c|\u00b0f|\u2103|mm|cm|km|ft|mi|mg|kg|lb|lbs|oz|ml|cc|ms|sec|min|"
    "hrs|hours|days|weeks|months|years|yrs|mph|km/h|kmh|m/s|mpg|kmpl|hp|bhp|kw|kwh|rpm|hz|mhz|ghz|"
    "mb|gb|kcal|hpa|ppm|sqft|m\u00b2";
// Attached to a number, these are as likely to be part of a label such as "5G".
constexpr std::string_view unitsAfterSpace = "m|g|l|s|h|in|w|v";

constexpr auto powersOfTen = [] {
  std::array<double, 23> powers{1};  // the exact ones
  for (std::size_t i = 1; i < powers.size(); ++i) {
    powers[i] = powers[i - 1] * 10;
  }
  return powers;
}();

/// digits · 10^exponent, or a gap if a float cannot hold it.
Cell cellOf(std::uint64_t digits, int exponent, bool negative) {
  constexpr int beyondAnyFloat = 100;
  auto distance = static_cast<std::size_t>(std::min(std::abs(exponent), beyondAnyFloat));
  double power = 1;
  for (; distance >= powersOfTen.size(); distance -= powersOfTen.size() - 1) {
    power *= powersOfTen.back();
  }
  power *= powersOfTen[distance];
  const auto whole = static_cast<double>(digits);
  const double size = exponent < 0 ? whole / power : whole * power;
  if (!(size <= std::numeric_limits<float>::max())) {
    return Cell::gap();
  }
  return Cell::ofNumber(static_cast<float>(negative ? -size : size) + 0.0F);  // never -0
}

/// Reads "e-3", if that is what comes next.
int scanExponent(const char*& cursor) {
  if (*cursor != 'e' && *cursor != 'E') {
    return 0;
  }
  const bool negative = cursor[1] == '-';
  const char* digit = cursor + (negative || cursor[1] == '+' ? 2 : 1);
  int exponent = 0;
  for (; isDigit(*digit); cursor = ++digit) {
    exponent = std::min(exponent * 10 + (*digit - '0'), maxExponent);
  }
  return negative ? -exponent : exponent;
}

int takeExponent(std::string_view& text) {
  if (!text.starts_with('e') && !text.starts_with('E')) {
    return 0;
  }
  const std::string ended(text);
  const char* cursor = ended.c_str();
  const int exponent = scanExponent(cursor);
  text.remove_prefix(static_cast<std::size_t>(cursor - ended.c_str()));
  return exponent;
}

bool takePrefix(std::string_view& text, std::string_view prefix) {
  const bool found = text.starts_with(prefix);
  text.remove_prefix(found ? prefix.size() : 0);
  return found;
}

/// Takes a sign from the front, and tells whether it was a minus.
bool takeMinus(std::string_view& text) {
  return !text.empty() && !isDigit(text[0]) && !takePrefix(text, "+") &&
         (takePrefix(text, "-") || takePrefix(text, "\u2212") || takePrefix(text, "\u2013"));
}

/// Takes a space or an apostrophe that stands between two digits.
bool takeGroupSeparator(std::string_view& text) {
  for (const std::string_view separator : {" ", "'", "\u00a0", "\u202f", "\u2009", "\u2019"}) {
    if (text.size() > separator.size() && isDigit(text[separator.size()]) &&
        takePrefix(text, separator)) {
      return true;
    }
  }
  return false;
}

/// Takes digits and separators from the front. Each separator becomes '.', ',' or ' '.
std::string_view takeDigits(std::string_view& text, std::array<char, longestQuantity + 1>& body) {
  std::size_t length = 0;
  while (!text.empty()) {
    if (isDigit(text[0]) || text[0] == '.' || text[0] == ',') {
      body[length++] = text[0];
      text.remove_prefix(1);
    } else if (takeGroupSeparator(text)) {
      body[length++] = ' ';
    } else {
      break;
    }
  }
  body[length] = 0;
  return {body.data(), length};
}

/// Whether a whole part is grouped as 1,234,567 or, in the Indian way, as 12,34,567.
bool isGrouped(std::string_view whole, char separator) {
  std::size_t end = whole.find(separator);
  if (end == 0 || end > 3 || whole[0] == '0') {
    return false;
  }
  while (end != std::string_view::npos) {
    whole.remove_prefix(end + 1);
    end = whole.find(separator);
    const bool last = end == std::string_view::npos;
    if (last ? whole.size() != 3 : end != 3 && (end != 2 || separator != ',')) {
      return false;
    }
  }
  return true;
}

Cell negated(Cell cell) {
  if (cell.isNumber()) {
    return Cell::ofNumber(0 - cell.number());
  }
  Cell::Undecided undecided = cell.undecided();
  undecided.negative = !undecided.negative;
  return Cell::ofUndecided(undecided);
}

DecimalMark markOf(char c) { return c == ',' ? DecimalMark::comma : DecimalMark::point; }

/// The value of a whole part with separators in it and a fraction of any length.
Cell cellOfDigits(std::string_view whole, std::string_view fraction, int exponent, bool negative) {
  constexpr std::uint64_t full = 1'000'000'000'000'000'000;
  std::uint64_t digits = 0;
  const auto take = [&](std::string_view part) {
    for (const char c : part) {
      if (isDigit(c) && digits < full) {
        digits = digits * 10 + static_cast<std::uint64_t>(c - '0');
      } else if (isDigit(c)) {
        ++exponent;
      }
    }
  };
  take(whole);
  take(fraction);
  return cellOf(digits, exponent - static_cast<int>(fraction.size()), negative);
}

/// Works out which separators group thousands and which marks the decimals. A zero follows `body`.
Number numberOf(std::string_view body, int exponent, bool negative) {
  const char* cursor = &body.front();
  if (const Number simple = scanNumber(cursor, ',');
      *cursor == 0 && simple.valid() && exponent == 0) {
    return {negative ? negated(simple.cell) : simple.cell, simple.mark};
  }

  std::string_view whole = body;
  std::string_view fraction;
  DecimalMark mark = DecimalMark::unknown;
  if (const std::size_t last = body.find_last_of(".,");
      last != std::string::npos && body.find(body[last]) == last) {
    fraction = whole.substr(last + 1);
    whole = whole.substr(0, last);
    mark = markOf(body[last]);
    if (!std::ranges::all_of(fraction, isDigit) || (fraction.empty() && body[last] == ',')) {
      return {};
    }
  }
  if (const auto separator = std::ranges::find_if_not(whole, isDigit); separator != whole.end()) {
    const auto belongs = [separator](char c) { return isDigit(c) || c == *separator; };
    if (!std::ranges::all_of(whole, belongs) || !isGrouped(whole, *separator)) {
      return {};
    }
    if (*separator != ' ') {
      mark = *separator == '.' ? DecimalMark::comma : DecimalMark::point;
    }
  }
  return {cellOfDigits(whole, fraction, exponent, negative), mark};
}

template <class... Values>
std::string print(const char* format, Values... values) {
  std::array<char, 32> text{};
  const int length = std::snprintf(text.data(), text.size(), format, values...);
  return {text.data(), static_cast<std::size_t>(length)};
}

/// For a fraction from 10⁻⁴ to 10⁶, where a double holds each product exactly. It spares
/// printf, which is slow, and gives the same text.
std::string formatWithPoint(float value) {
  const float size = std::abs(value);
  for (std::size_t decimals = 1;; ++decimals) {
    const double digits = std::nearbyint(size * powersOfTen[decimals]);
    if (static_cast<float>(digits / powersOfTen[decimals]) == size) {
      std::string text = std::to_string(static_cast<std::uint64_t>(digits));
      text.insert(0, std::max(decimals + 1, text.size()) - text.size(), '0');
      text.insert(text.size() - decimals, 1, '.');
      return value < 0 ? '-' + text : text;
    }
  }
}

}  // namespace

Number scanFraction(const char*& cursor, const char* firstDigit, std::uint64_t digits,
                    bool negative, char otherMark) {
  const auto wholeLength = static_cast<int>(cursor - firstDigit);
  const char mark = *cursor;
  const bool marked = mark == '.' || mark == otherMark;
  const char* next = cursor + (marked ? 1 : 0);
  const char* firstDecimal = next;
  for (; isDigit(*next); ++next) {
    digits = digits * 10 + static_cast<std::uint64_t>(*next - '0');
  }
  const auto decimals = static_cast<int>(next - firstDecimal);
  const int length = wholeLength + decimals;
  if (length == 0 || length > maxDigits || (mark == ',' && marked && decimals == 0)) {
    return {};
  }
  cursor = next;
  const int exponent = scanExponent(cursor);
  const bool simple = cursor == next && wholeLength > 0 && decimals > 0;
  if (simple && decimals == 3 && wholeLength <= 3 && *firstDigit != '0') {
    return {Cell::ofUndecided({static_cast<std::uint32_t>(digits), mark == ',', negative}),
            DecimalMark::undecided, true};
  }
  constexpr int exactDigits = 6;
  const bool plain = simple && length <= exactDigits && mark == '.' && next[-1] != '0' &&
                     (wholeLength == 1 || *firstDigit != '0') && decimals < 5;
  return {cellOf(digits, exponent - decimals, negative),
          marked ? markOf(mark) : DecimalMark::unknown, plain};
}

Quantity parseQuantity(std::string_view text, std::string_view usualUnit) {
  if (text.size() > longestQuantity || std::ranges::none_of(text, isDigit)) {
    return {};
  }
  bool negative = text.starts_with('(') && text.ends_with(')');  // as accountants write it
  if (negative) {
    text = trim(text.substr(1, text.size() - 2));
  }
  negative = takeMinus(text) || negative;

  std::string_view unit;
  const auto opensNumber = [](char c) { return isDigit(c) || c == '-' || c == '('; };
  if (auto start = static_cast<std::size_t>(std::ranges::find_if(text, opensNumber) - text.begin());
      start != 0) {
    const bool startsWithMark = text[start - 1] == '.' || text[start - 1] == ',';
    start -= startsWithMark && !isOneOf(text.substr(0, start), currencies) ? 1 : 0;
    unit = trim(text.substr(0, start));
    if (!unit.empty() && unit != "%" && !isOneOf(unit, currencies)) {
      return {};
    }
    text.remove_prefix(start);
    if (text.starts_with('(') && text.ends_with(')')) {
      text = text.substr(1, text.size() - 2);
      negative = true;
    }
    negative = takeMinus(text) || negative;
  }

  std::array<char, longestQuantity + 1> room;
  const std::string_view body = takeDigits(text, room);
  const int exponent = takeExponent(text);
  negative = (!negative && takePrefix(text, "-")) || negative;

  if (const std::string_view suffix = trim(text); !suffix.empty()) {
    const bool known =
        isOneOf(suffix, unitsAfterSpace)
            ? suffix.size() < text.size()
            : suffix == usualUnit || isOneOf(suffix, units) || isOneOf(suffix, currencies);
    if (!known || !unit.empty()) {
      return {};
    }
    unit = suffix;
  }
  if (std::ranges::none_of(body, isDigit)) {
    return {};
  }
  return {numberOf(body, exponent, negative), unit};
}

float decide(Cell::Undecided number, DecimalMark mark) {
  const bool decimals = number.comma == (mark == DecimalMark::comma);
  return cellOf(number.digits, decimals ? -3 : 0, number.negative).number();
}

std::string formatNumber(float value) {
  constexpr float largestInFull = 1e15F;
  if (value == std::trunc(value) && std::abs(value) < largestInFull) {
    return std::to_string(static_cast<long long>(value));
  }
  if (std::abs(value) > 1e-4F && std::abs(value) < 1e6F) {
    return formatWithPoint(value);
  }
  for (int digits = 6;; ++digits) {
    const std::string text = print("%.*g", digits, static_cast<double>(value));
    const char* cursor = text.c_str();
    if (digits == std::numeric_limits<float>::max_digits10 ||
        scanNumber(cursor, '.').cell == Cell::ofNumber(value)) {
      return text;
    }
  }
}

std::string formatNumber(Cell::Undecided number) {
  return print("%s%u%c%03u", number.negative ? "-" : "", number.digits / 1000,
               number.comma ? ',' : '.', number.digits % 1000);
}

}  // namespace inkling
