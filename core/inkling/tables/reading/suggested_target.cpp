#include "inkling/tables/reading/suggested_target.hpp"

#include "inkling/tables/reading/column_name.hpp"

#include <algorithm>
#include <vector>

namespace inkling {
namespace {

/// The columns that could be a target. If none is both used and mostly filled, the fullest.
std::vector<std::size_t> candidatesOf(const Table& table) {
  std::vector<std::size_t> candidates;
  std::size_t fullest = 0;
  for (std::size_t index = 0; index < table.columns.size(); ++index) {
    const Column& column = table.columns[index];
    if (column.kind != ColumnKind::ignored && column.missing * 2 < table.rows()) {
      candidates.push_back(index);
    }
    fullest = column.missing <= table.columns[fullest].missing ? index : fullest;
  }
  return candidates.empty() ? std::vector{fullest} : candidates;
}

}  // namespace

std::size_t suggestTarget(const Table& table) {
  const std::vector<std::size_t> candidates = candidatesOf(table);
  const std::size_t first = candidates.front();
  const std::size_t last = candidates.back();

  // A likely name wins anywhere, a possible one only at an end. Of equals, the later wins.
  std::size_t best = last;
  int bestRank = 0;
  for (const std::size_t index : candidates) {
    const int nameRank = table.hasHeader() ? targetRank(table.columns[index].name) : 0;
    const bool counts = nameRank > 1 || (nameRank == 1 && index == last);
    const int rank = counts ? 2 * nameRank + (index == last ? 3 : 0) : 0;
    if (rank > 0 && rank >= bestRank) {
      best = index;
      bestRank = rank;
    }
  }
  if (bestRank > 0) {
    return best;
  }

  // Rows usually run from a name to the target. With no header, a name at the end suggests the
  // reverse.
  const Column& atEnd = table.columns.back();
  if (!table.hasHeader() && atEnd.kind == ColumnKind::ignored && !atEnd.hasNumbers &&
      atEnd.missing == 0 && first == 0 && table.columns[last].kind == ColumnKind::number) {
    return first;
  }

  // Targets come last, except where classes lead a row of measurements or pixels.
  const auto holdsClasses = [&](std::size_t i) { return table.columns[i].task == Task::classify; };
  constexpr std::size_t wide = 100;
  const bool leads =
      std::ranges::count_if(candidates, holdsClasses) == 1 ||
      (table.columns.size() > wide && table.columns[last].kind == ColumnKind::number &&
       (last + 1 < table.columns.size() || !holdsClasses(last) || first == 0));
  return holdsClasses(first) && leads ? first : last;
}

}  // namespace inkling
