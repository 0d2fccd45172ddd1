#include "inkling/tables/predicting/line_up.hpp"

#include "inkling/error.hpp"
#include "inkling/tables/reading/table_builder.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace inkling {
namespace {

using Names = std::vector<std::string>;
using Positions = std::vector<std::size_t>;

/// Finds texts in a list without going through it.
class TextIndex {
public:
  void add(const std::string& text, std::size_t index) {
    if (const auto known = texts_.find(text)) {
      indices_[known->entry()] = std::nullopt;
    } else {
      texts_.add({text, "", Cell::ofNumber(0)});
      indices_.emplace_back(index);
    }
  }

  /// Nothing for a text that is missing or repeated.
  [[nodiscard]] std::optional<std::size_t> find(std::string_view text) const {
    const auto known = texts_.find(text);
    return known ? indices_[known->entry()] : std::nullopt;
  }

private:
  Dictionary texts_;
  std::vector<std::optional<std::size_t>> indices_;
};

TextIndex indexOf(std::span<const std::string> names) {
  TextIndex index;
  for (std::size_t i = 0; i < names.size(); ++i) {
    index.add(names[i], i);
  }
  return index;
}

/// The columns that a file without names may have: with or without the target, and with or without
/// those that the model does not use.
std::vector<Names> possibleOrders(const Preparation& preparation) {
  TextIndex used;
  for (const Feature& feature : preparation.features) {
    used.add(feature.name, 0);
  }
  std::vector<Names> orders(4);
  for (const std::string& name : preparation.columns) {
    const bool isTarget = name == preparation.target;
    for (std::size_t i = 0; i < orders.size(); ++i) {
      if (used.find(name) || (isTarget ? i % 2 == 0 : i < 2)) {
        orders[i].push_back(name);
      }
    }
  }
  return orders;
}

/// The ways to find `count` columns in a table, whose empty columns may be gaps or mere padding.
std::vector<Positions> possiblePositions(const Table& table, std::size_t count) {
  Positions filled;
  for (const Column& column : table.columns) {
    filled.push_back(column.position);
  }
  std::vector<Positions> ways;
  for (const std::size_t first : {std::size_t{0}, filled.front()}) {
    if (filled.back() < first + count && first + count <= table.dictionaries.size()) {
      Positions& run = ways.emplace_back(count);
      std::iota(run.begin(), run.end(), first);
    }
  }
  if (filled.size() == count) {
    ways.push_back(filled);
  }
  return ways;
}

/// From 0 to 1: how unlike the training rows the table's first rows are, when read like this.
double misfitOf(const Preparation& preparation, const Table& table, const Positions& positions) {
  const std::size_t rows = std::min<std::size_t>(table.rows(), 20);
  double sum = 0;
  for (std::size_t i = 0; i < positions.size(); ++i) {
    const Feature& feature = preparation.features[i];
    const ColumnView view(table, positions[i], feature.format);
    for (std::size_t row = 0; row < rows; ++row) {
      const Cell cell = view.cell(row);
      const float value = view.number(cell);
      if (cell == Cell::gap()) {
        sum += 0.25;
      } else if (!feature.isNumber) {
        sum += std::ranges::count(feature.keys, view.key(cell)) == 0 ? 1 : 0;
      } else if (std::isnan(value) || isFarOutside(value, feature)) {
        sum += 1;
      } else if (value < feature.min || value > feature.max) {
        sum += 0.5;
      }
    }
  }
  return sum / static_cast<double>(std::max<std::size_t>(rows * positions.size(), 1));
}

/// Of the orders that have the table's number of columns, the one that suits its values best.
std::optional<Positions> lineUpByOrder(const Preparation& preparation, const Table& table) {
  std::optional<Positions> best;
  double leastMisfit = 2;
  for (const Names& order : possibleOrders(preparation)) {
    const auto found = findFeatures(preparation, order);
    for (const Positions& way : possiblePositions(table, order.size())) {
      Positions positions;
      for (const auto index : found) {
        positions.push_back(way[index.value()]);
      }
      if (const double misfit = misfitOf(preparation, table, positions); misfit < leastMisfit) {
        leastMisfit = misfit;
        best = positions;
      }
    }
  }
  return best;
}

std::optional<Positions> lineUpHeaderAsData(const Preparation& preparation, const Table& table) {
  const Table header = tableOfRow({}, table.header);
  const auto positions = header.columns.empty() ? std::nullopt : lineUpByOrder(preparation, header);
  return positions && misfitOf(preparation, header, *positions) <= 0.5 ? positions : std::nullopt;
}

}  // namespace

std::vector<std::optional<std::size_t>> findFeatures(const Preparation& preparation,
                                                     std::span<const std::string> names) {
  const TextIndex exact = indexOf(names);
  const TextIndex trained = indexOf(preparation.columns);
  TextIndex alike;
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (!trained.find(names[i])) {
      alike.add(nameKey(names[i]), i);
    }
  }
  std::vector<std::optional<std::size_t>> found;
  for (const Feature& feature : preparation.features) {
    const auto index = exact.find(feature.name);
    found.push_back(index ? index : alike.find(nameKey(feature.name)));
  }
  return found;
}

Names absentNames(const Preparation& preparation,
                  std::span<const std::optional<std::size_t>> found) {
  Names names;
  for (std::size_t i = 0; i < found.size(); ++i) {
    if (!found[i]) {
      names.push_back(preparation.features[i].name);
    }
  }
  return names;
}

LineUp lineUp(const Preparation& preparation, const Table& table) {
  if (table.hasHeader()) {
    const auto found = findFeatures(preparation, table.names());
    const Names absent = absentNames(preparation, found);
    if (absent.empty()) {
      Positions positions;
      for (const auto index : found) {
        positions.push_back(table.columns[*index].position);
      }
      return {positions, true};
    }
    const bool noneFound = absent.size() == found.size();
    if (const auto positions = noneFound ? lineUpHeaderAsData(preparation, table) : std::nullopt) {
      return {*positions, false, true};
    }
    if (preparation.hadHeader || !noneFound) {
      throw Error(sentence("The table has no column", absent.size() == 1 ? "" : "s", " named ",
                           listOf(absent), ", which the model needs. Its columns are ",
                           listOf(table.names()), "."));
    }
  }
  if (const auto positions = lineUpByOrder(preparation, table)) {
    return {*positions};
  }
  throw Error(sentence("The table has ", countOf(table.columns.size(), "column"),
                       " and no names to match. Give it the ", preparation.columns.size(),
                       " columns of the training table in their order, with or without ",
                       inQuotes(preparation.target), ": ", listOf(preparation.columns), "."));
}

std::vector<Source> sourcesOf(const Preparation& preparation, const Table& table,
                              const LineUp& lineUp) {
  // Where the training table mixed its marks, one column says nothing about another.
  const auto differ = [](const Feature& a, const Feature& b) {
    return a.format.mark != b.format.mark;
  };
  const bool mixed =
      std::ranges::adjacent_find(preparation.features, differ) != preparation.features.end();
  std::vector<Source> sources;
  for (std::size_t i = 0; i < preparation.features.size(); ++i) {
    const Feature& feature = preparation.features[i];
    const Column* column = table.columnAt(lineUp.positions[i]);
    NumberFormat format = feature.format;
    if (column != nullptr && column->shownMark != DecimalMark::unknown) {
      format.mark = column->shownMark;
    } else if (!mixed && table.shownMark != DecimalMark::unknown) {
      format.mark = table.shownMark;
    }
    sources.emplace_back(ColumnView(table, lineUp.positions[i], format), feature.isNumber);
  }
  return sources;
}

bool isFarOutside(float value, const Feature& feature) {
  const double range = static_cast<double>(feature.max) - feature.min;
  return value < feature.min - range || value > feature.max + range;
}

}  // namespace inkling
