#include "inkling/tables/fitting/problem.hpp"

#include "inkling/engine/evaluation.hpp"
#include "inkling/error.hpp"
#include "inkling/tables/sorting.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace inkling {
namespace {

constexpr std::size_t leastRows = 5;
constexpr float largestAnswer = 1e30F;  // leaves the weights room below a float's 3 · 10³⁸

/// Each column's kind, once the options have had their say.
std::vector<ColumnKind> chooseKinds(const Table& table, const FitOptions& options) {
  std::vector<ColumnKind> kinds;
  kinds.reserve(table.columns.size());
  for (const Column& column : table.columns) {
    kinds.push_back(options.columns ? ColumnKind::ignored : column.kind);
  }
  for (const std::string& name : options.columns.value_or(std::vector<std::string>{})) {
    const std::size_t index = table.indexOf(name);
    const Column& column = table.columns[index];
    const ColumnKind natural = column.mostlyNumbers ? ColumnKind::number : ColumnKind::category;
    kinds[index] = column.kind == ColumnKind::ignored ? natural : column.kind;
  }
  for (const auto& [name, kind] : options.kinds) {
    const std::size_t index = table.indexOf(name);
    if (!options.columns || kinds[index] != ColumnKind::ignored) {
      kinds[index] = kind;
    }
  }
  return kinds;
}

Task chooseTask(const Table& table, std::size_t target, const FitOptions& options) {
  for (const auto& [name, kind] : options.kinds) {
    if (table.indexOf(name) == target && kind == ColumnKind::category) {
      return options.task.value_or(Task::classify);
    }
  }
  return options.task.value_or(table.columns[target].task);
}

void readClasses(Problem& problem, const Table& table, const Column& column) {
  const ColumnView view(table, column);
  Categories classes = view.categories(maxConfusionClasses);
  std::vector<float> values(classes.labels.size());
  for (std::size_t row = 0; row < table.rows(); ++row) {
    std::int32_t& code = classes.codes[row];
    const Cell cell = view.cell(row);
    if (code == Categories::unlisted) {
      throw Error(
          sentence(inQuotes(column.name), " has more than 1,000 different values, too many ",
                   "to be classes. ",
                   column.mostlyNumbers ? "Predict it as a number." : "Choose another target."));
    }
    if (code >= 0 && column.mostlyNumbers && std::isnan(view.number(cell))) {
      code = Categories::gap;
    } else if (code >= 0) {
      values[static_cast<std::size_t>(code)] = view.number(cell);
    }
  }

  // Labels keep their order of appearance, but numbers go in rising order.
  std::vector<bool> used(values.size());
  for (const std::int32_t code : classes.codes) {
    if (code >= 0) {
      used[static_cast<std::size_t>(code)] = true;
    }
  }
  std::vector<std::uint32_t> order;
  for (std::uint32_t code = 0; code < values.size(); ++code) {
    if (used[code]) {
      order.push_back(code);
    }
  }
  sortBy(order, [&](std::uint32_t code) { return column.mostlyNumbers ? values[code] : 0; });
  std::vector<float> indexOfCode(values.size());
  for (const std::size_t code : order) {
    indexOfCode[code] = static_cast<float>(problem.outline.labels.size());
    problem.outline.labels.push_back(classes.labels[code]);
  }
  for (const std::int32_t code : classes.codes) {
    problem.answers.push_back(code < 0 ? std::numeric_limits<float>::quiet_NaN()
                                       : indexOfCode[static_cast<std::size_t>(code)]);
  }
}

void readAnswers(Problem& problem, const Table& table, std::size_t target) {
  const Column& column = table.columns[target];
  const std::string name = inQuotes(column.name);
  if (problem.classifies()) {
    readClasses(problem, table, column);
  } else if (column.hasNumbers || column.missing == table.rows()) {
    problem.answers = table.numbers(target);
  } else {
    throw Error(sentence(name, " holds no numbers, so it can be classified but not regressed."));
  }

  bool varies = false;
  for (std::uint32_t row = 0; row < table.rows(); ++row) {
    if (std::abs(problem.answers[row]) > largestAnswer) {
      throw Error(sentence(name, " has ", formatNumber(problem.answers[row]), " in row ", row + 1,
                           ", and only numbers within ±1e30 can be predicted. If it stands for a "
                           "missing value, leave that cell empty."));
    }
    if (!std::isnan(problem.answers[row])) {
      problem.rows.push_back(row);
      varies = varies || problem.answers[row] != problem.answers[problem.rows.front()];
    }
  }
  if (problem.rows.size() < leastRows) {
    throw Error(sentence(name, " has a value in ", countOf(problem.rows.size(), "row"),
                         ". Training and testing need at least ", leastRows, " rows."));
  }
  if (!varies) {
    throw Error(sentence(
        name, " has only one value, the same in every row, so there is nothing to predict."));
  }
  if (problem.rows.size() < table.rows()) {
    problem.notices.push_back(sentence("Left out ",
                                       countOf(table.rows() - problem.rows.size(), "row"),
                                       " with no value for ", name, "."));
  }
}

}  // namespace

Problem::Problem(const Table& table, const FitOptions& options) {
  if (table.rows() == 0) {
    throw Error("The table has no rows of data to train on.");
  }
  const std::size_t target =
      options.target ? table.indexOf(*options.target) : table.suggestedTarget;
  const std::vector<ColumnKind> kinds = chooseKinds(table, options);
  outline.target = table.columns[target].name;
  outline.task = chooseTask(table, target, options);
  outline.hadHeader = table.hasHeader();
  readAnswers(*this, table, target);

  for (std::size_t index = 0; index < kinds.size(); ++index) {
    const Column& column = table.columns[index];
    outline.columns.push_back(column.name);
    if (index == target || kinds[index] == ColumnKind::ignored) {
      continue;
    }
    Feature& feature = outline.features.emplace_back();
    feature.name = column.name;
    feature.isNumber = kinds[index] == ColumnKind::number;
    feature.format = column.format;
    sources.emplace_back(ColumnView(table, column), feature.isNumber);
    if (feature.isNumber && !column.hasNumbers) {
      throw Error(sentence(inQuotes(column.name),
                           " holds no numbers. Use it as a category, or leave it out."));
    }
    if (feature.isNumber && !column.mostlyNumbers) {
      notices.push_back(
          sentence(inQuotes(column.name), " is used as numbers, so its text is taken as gaps."));
    }
  }
  if (sources.empty()) {
    throw Error(sentence("No column is left to predict ", inQuotes(outline.target),
                         " from. Choose at least one other column to use."));
  }
}

}  // namespace inkling
