#include "inkling/tables/reading/footer.hpp"

#include <algorithm>

namespace inkling {
namespace {

using Rows = std::span<const SampleRow>;

/// Whether the row's first cell is a label that the rows above have too.
bool repeatsLabel(const SampleRow& row, Rows above) {
  const std::size_t column = row.firstFilled();
  return std::ranges::any_of(above, [&](const SampleRow& other) {
    return column < other.size() && other.texts[column] == row.texts[column];
  });
}

bool isTotal(const SampleRow& row, const Layout& layout) {
  const std::size_t column = row.firstFilled();
  if (row.count(Sort::text) != 1 || row.sorts[column] != Sort::text || column >= layout.width ||
      layout.width == 1) {
    return false;
  }
  std::string label = labelKey(row.texts[column]);
  std::erase(label, ':');
  // Among labels, "Average" may well be one of them.
  const bool outOfPlace = layout.sorts[column] != Sort::text || row.afterEmptyRow;
  return isOneOf(label,
                 "total|totals|grand total|sum|summe|gesamt|totale|totaal|totalt|suma|razem|"
                 "\u0438\u0442\u043e\u0433\u043e|\u5408\u8a08|\u5408\u8ba1|\u603b\u8ba1") ||
         (outOfPlace && isOneOf(label, "average|avg|mean|median|min|max|count|all"));
}

bool isNote(const SampleRow& row, bool afterBreak, const Layout& layout) {
  const std::string& first = row.texts[0];
  if (first.starts_with("```")) {
    return true;
  }
  if (layout.width == 1 || row.sorts[0] != Sort::text) {
    return false;
  }
  const bool marked = afterBreak || layout.sorts[0] != Sort::text || first.starts_with('*') ||
                      startsLikeComment(first) || first.find(':') != std::string::npos;
  if (row.filled == 1) {
    return marked || (row.size() == 1 && !layout.ragged && layout.width > 2);
  }
  return marked && row.size() < layout.filledWidth && row.count(Sort::number) <= 1 &&
         !layout.ragged;
}

}  // namespace

Rows findFooter(Rows lastRows, const Layout& layout) {
  // Notes come in a short block, often after an empty row.
  constexpr std::size_t longestBlock = 10;
  std::size_t first = lastRows.size();
  while (first > 0) {
    const SampleRow& row = lastRows[first - 1];
    const Rows block = lastRows.first(first).last(std::min(first, longestBlock));
    const auto opensNotes = [](const SampleRow& r) { return r.afterEmptyRow && r.filled <= 2; };
    const bool apart =
        isNote(row, std::ranges::any_of(block, opensNotes), layout) || isTotal(row, layout);
    if (!apart || repeatsLabel(row, lastRows.first(first - 1))) {
      break;
    }
    --first;
  }
  return lastRows.subspan(first);
}

}  // namespace inkling
