#include "inkling/tables/reading/header.hpp"

#include "inkling/tables/dictionary.hpp"

#include <algorithm>
#include <vector>

namespace inkling {
namespace {

using Rows = std::span<const SampleRow>;
using Sorts = std::span<const Sort>;

/// How a row's cells agree with the columns of numbers and dates below.
struct Agreement {
  std::size_t fitting = 0;
  std::size_t clashing = 0;

  Agreement(const SampleRow& row, Sorts sorts) {
    for (std::size_t column = 0; column < std::min(row.size(), sorts.size()); ++column) {
      const Sort sort = row.sorts[column];
      if (sorts[column] != Sort::text && sort != Sort::empty && sort != Sort::gap) {
        ++(sort == sorts[column] ? fitting : clashing);
      }
    }
  }

  [[nodiscard]] bool suggestsNames() const { return clashing > 0 && clashing >= fitting; }
};

std::size_t countDistinct(const SampleRow& row) {
  Dictionary seen;
  for (const std::string& text : row.texts) {
    if (!text.empty() && !seen.find(text)) {
      seen.add({text, "", Cell::gap()});
    }
  }
  return seen.size();
}

/// A row with too little in it to be the header or the first row of data.
bool isSlight(const SampleRow& row, std::size_t width) {
  const std::string& first = row.texts[0];
  const bool narrow = row.size() < width;
  if (startsLikeComment(first)) {
    const bool remark = first.find(':') != std::string::npos || first.starts_with("```");
    const bool namesAfterMark =
        first == "#" && row.size() == width + 1 && !row.texts[1].ends_with(':');
    if (remark || (row.size() != width && !namesAfterMark && row.filled <= 2) ||
        (first == "#" && row.size() > 1 && row.texts[1].ends_with(':'))) {
      return true;
    }
  }
  if (row.filled == 1) {
    return width > 1 && !first.empty();
  }
  return narrow ? row.filled * 2 <= width || first.ends_with(':')
                : row.filled == 2 && width > 4 && row.extent == 2;
}

/// Whether a row's numbers count up as column names do: years, or 0, 1, 2 as pandas writes them.
bool countsUp(const SampleRow& row) {
  std::vector<float> values;
  for (std::size_t column = 0; column < row.size(); ++column) {
    if (row.sorts[column] == Sort::number) {
      const Cell cell = parseQuantity(row.texts[column]).number.cell;
      values.push_back(cell.isNumber() ? cell.number()
                                       : decide(cell.undecided(), DecimalMark::point));
    }
  }
  if (values.size() < 2 ||
      std::ranges::adjacent_find(values, std::greater_equal{}) != values.end()) {
    return false;
  }
  const bool years = values.front() >= 1900 && values.back() <= 2100;
  const bool consecutive = values.back() - values.front() == static_cast<float>(values.size() - 1);
  constexpr std::size_t beyondChance = 10;
  return years || values.size() >= beyondChance ||
         (consecutive && values.size() >= (values.front() == 0 ? 3 : 5));
}

/// Whether many of the first row's labels come again further down their columns.
bool labelsRecur(Rows rows) {
  const SampleRow& first = rows.front();
  std::size_t recurring = 0;
  for (std::size_t column = 0; column < first.size(); ++column) {
    const auto matches = [&, key = labelKey(first.texts[column])](const SampleRow& row) {
      return column < row.size() && !key.empty() && labelKey(row.texts[column]) == key;
    };
    recurring += std::ranges::any_of(rows.subspan(1), matches) ? 1 : 0;
  }
  return recurring * 3 > first.filled;
}

/// Whether the first of these rows names the columns.
bool isHeader(Rows rows, Sorts sorts) {
  const SampleRow& row = rows.front();
  const Agreement agreement(row, sorts);
  if (agreement.suggestsNames()) {
    return true;
  }
  if (agreement.fitting > 0) {
    return rows.size() > 3 && countsUp(row) && std::ranges::none_of(rows.subspan(1), countsUp);
  }
  return row.count(Sort::text) > 0 && !labelsRecur(rows);
}

bool isRule(const std::string& text) { return text.find_first_not_of("-=:+") == std::string::npos; }
bool isBracketed(const std::string& text) { return text.starts_with('(') || text.starts_with('['); }

/// A title that happens to fall into one piece for each column, above the real names.
bool isTitleAbove(const SampleRow& row, const SampleRow& next, Sorts sorts, bool spaced) {
  const auto isUnit = [](const std::string& text) {
    return isBracketed(text) || parseQuantity("1 " + text).number.valid();
  };
  const Agreement above(row, sorts);
  return above.suggestsNames() && (spaced || above.fitting > 0) &&
         Agreement(next, sorts).suggestsNames() && next.count(Sort::text) == sorts.size() &&
         countDistinct(next) == sorts.size() && std::ranges::none_of(next.texts, isUnit) &&
         !std::ranges::all_of(next.texts, isRule);
}

/// A row of units, or a rule such as Markdown draws, under the header.
bool isUnderHeader(const SampleRow& row, Sorts sorts) {
  const Agreement agreement(row, sorts);
  if (std::ranges::all_of(row.texts, isRule)) {
    return row.filled > 1 || agreement.clashing > 0;
  }
  const bool onlyOverNumbers = agreement.clashing == row.count(Sort::text) && sorts.size() > 1;
  return agreement.fitting == 0 && agreement.clashing > 0 &&
         (agreement.clashing > 1 || onlyOverNumbers || std::ranges::any_of(row.texts, isBracketed));
}

/// The first row after any block of details that an empty row parts from a header.
std::size_t skipDetails(Rows rows, Sorts sorts) {
  constexpr std::size_t mostDetails = 40;
  for (std::size_t i = 1; i + 1 < std::min(rows.size(), mostDetails); ++i) {
    const SampleRow& row = rows[i];
    const Agreement agreement(row, sorts);
    const auto isAsFull = [&](const SampleRow& above) {
      return above.filled > 2 && above.filled >= row.filled;
    };
    if (row.afterEmptyRow && agreement.clashing > 0 && agreement.fitting == 0 &&
        row.count(Sort::text) >= std::max<std::size_t>(sorts.size(), 3) - 1 &&
        row.texts != rows[0].texts && std::ranges::none_of(rows.first(i), isAsFull)) {
      return i;
    }
  }
  return 0;
}

/// Without a header, a slight row is data unless something marks it as a title.
std::size_t skipTitles(Rows rows, std::size_t firstFull, Sorts sorts) {
  std::size_t first = firstFull;
  while (first > 0 && !rows[first].afterEmptyRow) {
    const SampleRow& above = rows[first - 1];
    const bool fits = above.size() == sorts.size() || above.count(Sort::text) == 0;
    if (!fits || startsLikeComment(above.texts[0]) || Agreement(above, sorts).clashing > 0) {
      break;
    }
    --first;
  }
  return first;
}

}  // namespace

Top findTop(Rows rows, Sorts sorts, bool spaced, std::optional<bool> hasHeader) {
  std::size_t first = skipDetails(rows, sorts);
  while (first < rows.size() && isSlight(rows[first], sorts.size())) {
    ++first;
  }
  if (first == rows.size()) {
    first = 0;
  }
  // Names of groups, or a title with commas in it, above a fuller row of names.
  while (first + 2 < rows.size() && Agreement(rows[first], sorts).fitting == 0 &&
         Agreement(rows[first + 1], sorts).fitting == 0 &&
         countDistinct(rows[first + 1]) > countDistinct(rows[first]) &&
         (Agreement(rows[first + 1], sorts).suggestsNames() ||
          (rows[first].filled * 2 <= sorts.size() && isHeader(rows.subspan(first + 1), sorts)))) {
    ++first;
  }
  if (first + 2 < rows.size() && isTitleAbove(rows[first], rows[first + 1], sorts, spaced)) {
    ++first;
  }
  if (!hasHeader.value_or(isHeader(rows.subspan(first), sorts))) {
    return {std::nullopt, skipTitles(rows, first, sorts)};
  }
  constexpr std::size_t mostRowsUnder = 3;
  std::size_t firstData = first + 1;
  while (firstData + 1 < rows.size() && firstData <= first + mostRowsUnder &&
         isUnderHeader(rows[firstData], sorts)) {
    ++firstData;
  }
  return {first, firstData};
}

}  // namespace inkling
