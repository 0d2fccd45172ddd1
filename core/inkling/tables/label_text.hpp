#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace inkling {

constexpr bool isDigit(char c) { return static_cast<unsigned char>(c - '0') < 10; }
constexpr bool isAscii(char c) { return static_cast<unsigned char>(c) < 0x80; }

/// The rest of `trim`.
std::string_view trimEnds(std::string_view text);

/// Without the spaces and invisible characters at either end.
inline std::string_view trim(std::string_view text) {
  const auto isVisibleAscii = [](char c) { return static_cast<signed char>(c) > ' '; };
  if (text.empty() || (isVisibleAscii(text.front()) && isVisibleAscii(text.back()))) {
    return text;
  }
  return trimEnds(text);
}

/// Whether `word` is in a list such as "na|n/a|null", whatever its ASCII case.
bool isOneOf(std::string_view word, std::string_view list);

/// Gives text in Unicode's compatibility form (NFKC) and in lower case.
using UnicodeFolder = std::string (*)(std::string_view text);

/// Unicode's tables are larger than this whole library and every browser has them, so the host
/// lends its own. Without a folder, only ASCII letters match across case.
void setUnicodeFolder(UnicodeFolder folder);

/// What the spellings of a label share: "Iris  Setosa." and "iris setosa" have the same key.
std::string labelKey(std::string_view text);

/// What the spellings of a column's name share: "body_mass" and "Body Mass" have the same key.
std::string nameKey(std::string_view name);

/// The lower-case words of a name such as "PassengerId" or "body_mass_g".
std::vector<std::string> wordsOf(std::string_view name);

/// "NA", "?" and the like: a gap in any column.
bool isGapWord(std::string_view text);

/// "none", "-" and the like: a gap among numbers, but a label among labels.
bool isNoNumberWord(std::string_view text);

bool looksLikeDate(std::string_view text);

/// Cut to about `bytes`, between characters, with an ellipsis if anything is left out.
std::string shortened(std::string_view text, std::size_t bytes);

/// Shortened and in quotes, for a message.
std::string inQuotes(std::string_view text);

/// The first few, in quotes and with commas between.
std::string listOf(const std::vector<std::string>& names);

/// "1 row" or "2 rows".
std::string countOf(std::size_t count, std::string_view noun);

}  // namespace inkling
