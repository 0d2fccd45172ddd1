#include "inkling/tables/table.hpp"

#include "inkling/error.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <unordered_map>
#include <utility>

namespace inkling {

std::string nameOf(ColumnKind kind) {
  return std::array{"number", "category", "ignored"}.at(static_cast<std::size_t>(kind));
}

std::string nameOf(Task task) { return task == Task::classify ? "classify" : "regress"; }

std::vector<std::string> Table::names() const {
  std::vector<std::string> result(columns.size());
  std::ranges::transform(columns, result.begin(), &Column::name);
  return result;
}

const Column* Table::columnAt(std::size_t position) const {
  const auto found = std::ranges::lower_bound(columns, position, {}, &Column::position);
  return found != columns.end() && found->position == position ? &*found : nullptr;
}

std::size_t Table::indexOf(std::string_view name) const {
  if (const auto exact = std::ranges::find(columns, name, &Column::name); exact != columns.end()) {
    return static_cast<std::size_t>(exact - columns.begin());
  }
  const auto isAlike = [key = nameKey(name)](const Column& c) { return nameKey(c.name) == key; };
  if (std::ranges::count_if(columns, isAlike) != 1) {
    throw Error(sentence("The table has no column named ", inQuotes(name), ". Its columns are ",
                         listOf(names()), "."));
  }
  return static_cast<std::size_t>(std::ranges::find_if(columns, isAlike) - columns.begin());
}

std::vector<float> Table::numbers(std::size_t column) const {
  const ColumnView view(*this, columns.at(column));
  std::vector<float> values;
  values.reserve(rows());
  view.forEach([&](Cell cell) { values.push_back(view.number(cell)); });
  return values;
}

Categories Table::categories(std::size_t column) const {
  return ColumnView(*this, columns.at(column)).categories(rows());
}

ColumnView::ColumnView(const Table& table, std::size_t position, NumberFormat format)
    : cells_(&table.cells),
      dictionary_(&table.dictionaries.at(position)),
      position_(position),
      format_(std::move(format)) {}

ColumnView::ColumnView(const Table& table, const Column& column)
    : ColumnView(table, column.position, column.format) {}

float ColumnView::lookUpNumber(Cell cell) const {
  constexpr float none = std::numeric_limits<float>::quiet_NaN();
  if (cell.isEntry()) {
    cell = (*dictionary_)[cell.entry()].value;
  }
  if (!cell.isNumber() && !cell.isUndecided()) {
    return none;
  }
  const float value = cell.isNumber() ? cell.number() : decide(cell.undecided(), format_.mark);
  return std::ranges::find(format_.markers, value) == format_.markers.end() ? value : none;
}

std::string ColumnView::key(Cell cell) const {
  if (cell.isEntry() && !(*dictionary_)[cell.entry()].key.empty()) {
    return (*dictionary_)[cell.entry()].key;
  }
  const float value = number(cell);
  return std::isnan(value) ? "" : formatNumber(value);
}

std::string ColumnView::label(Cell cell) const {
  if (cell.isEntry()) {
    return (*dictionary_)[cell.entry()].text;
  }
  if (cell.isUndecided()) {
    return formatNumber(cell.undecided());
  }
  return cell.isNumber() ? formatNumber(cell.number()) : "";
}

Categories ColumnView::categories(std::size_t maxLabels) const {
  Categories result;
  result.codes.reserve(cells_->rows());
  std::unordered_map<std::uint32_t, std::int32_t> codeOfCell{
      {Cell::unlisted().bits(), Categories::unlisted}};
  Dictionary keys;  // in step with result.labels

  const auto codeOf = [&](Cell cell) {
    std::string cellKey = key(cell);
    if (cellKey.empty()) {
      return Categories::gap;
    }
    if (const auto known = keys.find(cellKey)) {
      return static_cast<std::int32_t>(known->entry());
    }
    if (keys.size() == maxLabels) {
      return Categories::unlisted;
    }
    result.labels.push_back(label(cell));
    result.keys.push_back(cellKey);
    return static_cast<std::int32_t>(keys.add({std::move(cellKey), "", Cell::ofNumber(0)}).entry());
  };
  forEach([&](Cell cell) {
    const auto known = codeOfCell.find(cell.bits());
    const std::int32_t code = known == codeOfCell.end() ? codeOf(cell) : known->second;
    if (known == codeOfCell.end() && code != Categories::unlisted) {
      codeOfCell.emplace(cell.bits(), code);
    }
    result.codes.push_back(code);
  });
  return result;
}

}  // namespace inkling
