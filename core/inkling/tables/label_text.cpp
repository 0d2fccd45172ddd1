#include "inkling/tables/label_text.hpp"

#include "inkling/error.hpp"
#include "inkling/kernels/text_search.hpp"

#include <algorithm>
#include <array>

namespace inkling {
namespace {

// No-break, narrow no-break, zero-width and ideographic spaces, and the byte order mark.
constexpr std::array<std::string_view, 5> wideSpaces{"\u00a0", "\u202f", "\u200b", "\u3000",
                                                     "\ufeff"};

UnicodeFolder& unicodeFolder() {
  static UnicodeFolder folder = nullptr;
  return folder;
}

bool isBlank(char c) { return static_cast<unsigned char>(c) <= ' '; }
bool isUpper(char c) { return c >= 'A' && c <= 'Z'; }
bool isLower(char c) { return c >= 'a' && c <= 'z'; }
bool isLetter(char c) { return isUpper(c) || isLower(c) || !isAscii(c); }
char lower(char c) { return isUpper(c) ? static_cast<char>(c - 'A' + 'a') : c; }

bool isMonth(std::string_view word) {
  return isOneOf(word,
                 "jan|feb|mar|apr|may|jun|jul|aug|sep|sept|oct|nov|dec|january|february|"
                 "march|april|june|july|august|september|october|november|december");
}

/// The text's pattern: 'Y' for a year, '9' for one or two digits, 'N' for other numbers, 'M' for a
/// month's name, 'a' for other words, and '-' for each stretch of the marks that part a date.
std::string patternOf(std::string_view text) {
  std::string pattern;
  while (!text.empty()) {
    const auto take = [&text](auto belongs) {
      const auto run = text.substr(0, std::ranges::find_if_not(text, belongs) - text.begin());
      text.remove_prefix(run.size());
      return run;
    };
    if (const auto digits = take(isDigit); !digits.empty()) {
      const bool year = digits.size() == 4 && digits >= "1500" && digits < "2200";
      const char other = digits.size() <= 2 ? '9' : 'N';
      pattern += year ? 'Y' : other;
    } else if (const auto word = take(isLetter); !word.empty()) {
      pattern += isMonth(word) ? 'M' : 'a';
    } else if (!take([](char c) {
                  return c != 0 && std::string_view("-/., ").find(c) < 5;
                }).empty()) {
      pattern += '-';
    } else {
      pattern += text.front();
      text.remove_prefix(1);
    }
  }
  return pattern;
}

}  // namespace

std::string_view trimEnds(std::string_view text) {
  for (std::size_t before = 0; before != text.size() && !text.empty();) {
    before = text.size();
    while (!text.empty() && isBlank(text.front())) {
      text.remove_prefix(1);
    }
    while (!text.empty() && isBlank(text.back())) {
      text.remove_suffix(1);
    }
    if (text.empty() || (isAscii(text.front()) && isAscii(text.back()))) {
      break;
    }
    for (const std::string_view space : wideSpaces) {
      if (text.starts_with(space.front()) && text.starts_with(space)) {
        text.remove_prefix(space.size());
      }
      if (text.ends_with(space.back()) && text.ends_with(space)) {
        text.remove_suffix(space.size());
      }
    }
  }
  return text;
}

bool isOneOf(std::string_view word, std::string_view list) {
  for (const char* item = list.data();; ++item) {
    const char* end = findAny(item, list.data() + list.size(), '|');
    if (std::ranges::equal(word, std::string_view(item, end), {}, lower)) {
      return true;
    }
    if (end == list.data() + list.size()) {
      return false;
    }
    item = end;
  }
}

void setUnicodeFolder(UnicodeFolder folder) { unicodeFolder() = folder; }

std::string labelKey(std::string_view text) {
  std::string folded;
  if (unicodeFolder() != nullptr && !std::ranges::all_of(text, isAscii)) {
    folded = unicodeFolder()(text);
    text = folded;
  }
  std::string key;
  for (const char c : trim(text)) {
    if (!isBlank(c)) {
      key += lower(c);
    } else if (!key.ends_with(' ')) {
      key += ' ';
    }
  }
  if (key.size() > 2 && key.back() == '.' && key[key.size() - 2] != '.') {
    key.pop_back();
  }
  return key;
}

std::string nameKey(std::string_view name) {
  std::string key = labelKey(name);
  std::erase_if(key, [](char c) { return c == ' ' || c == '_' || c == '-' || c == '.'; });
  return key;
}

std::vector<std::string> wordsOf(std::string_view name) {
  std::vector<std::string> words;
  char previous = ' ';
  for (const char c : name) {
    if (isLetter(c)) {
      if (!isLetter(previous) || (isLower(previous) && isUpper(c))) {
        words.emplace_back();
      }
      words.back() += lower(c);
    }
    previous = c;
  }
  return words;
}

bool isGapWord(std::string_view text) {
  constexpr std::size_t longest = 8;
  return !text.empty() && text.size() <= longest && !isDigit(text.back()) &&
         isOneOf(text,
                 "na|?|n/a|nan|null|.|n.a.|<na>|\\n|(null)|#n/a|#div/0!|#value!|#ref!|"
                 "#num!|#name?|#null!|#nv");
}

bool isNoNumberWord(std::string_view text) {
  return isOneOf(text,
                 "none|-|--|---|\u2013|\u2014|..|...|??|*|nil|nd|n.d.|missing|unknown|undefined");
}

bool looksLikeDate(std::string_view text) {
  constexpr std::size_t longest = 48;
  if (text.size() > longest) {
    return false;
  }
  std::string pattern = patternOf(text);
  if (pattern.starts_with("a-")) {  // a weekday
    pattern.erase(0, pattern.find('M') == 2 || pattern.find('M') == 4 ? 2 : 0);
  }
  const auto startsWith = [&pattern](std::string_view start) { return pattern.starts_with(start); };
  constexpr std::array<std::string_view, 13> starts{"Y-9-9", "9-9-Y", "9-9-9-9:", "9-M-", "M-9-",
                                                    "Y-M",   "9MY",   "9a-M",     "M-9a", "9:9",
                                                    "Ya9a",  "9-a-Y", "9-9-9a"};
  const bool dotted = text.find('.') != std::string_view::npos;  // 1.2.3 is a version
  return std::ranges::any_of(starts, startsWith) || pattern == "Y-9" || pattern == "9-Y" ||
         pattern == "M-Y" || (pattern == "9-9-9" && (!dotted || text.size() == 8));
}

std::string shortened(std::string_view text, std::size_t bytes) {
  if (text.size() <= bytes) {
    return std::string(text);
  }
  const auto continuesCharacter = [](char c) { return (static_cast<unsigned char>(c) >> 6) == 2; };
  while (bytes > 0 && continuesCharacter(text[bytes])) {
    --bytes;
  }
  return sentence(text.substr(0, bytes), "\u2026");
}

std::string inQuotes(std::string_view text) { return sentence("\"", shortened(text, 60), "\""); }

std::string listOf(const std::vector<std::string>& names) {
  constexpr std::size_t shown = 12;
  std::string list;
  for (std::size_t i = 0; i < std::min(names.size(), shown); ++i) {
    list += sentence(i == 0 ? "" : ", ", inQuotes(names[i]));
  }
  return names.size() > shown ? sentence(list, " and ", names.size() - shown, " more") : list;
}

std::string countOf(std::size_t count, std::string_view noun) {
  return sentence(count, " ", noun, count == 1 ? "" : "s");
}

}  // namespace inkling
