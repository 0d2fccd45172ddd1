#pragma once

#include "inkling/tables/table.hpp"

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace inkling {

using RowList = std::vector<std::uint32_t>;

/// How one column becomes some of a network's inputs.
///
///   number    its distance from `typical` in units of `scale`, and a mark for a gap
///   category  one input for each label, one for all rarer labels, and a mark for a gap
struct Feature {
  std::string name;
  bool isNumber = true;
  bool marksGaps = false;
  bool mostlyGaps = false;
  NumberFormat format;

  float min = 0;
  float max = 0;
  float typical = 0;  // the median, which also fills gaps
  float scale = 1;
  /// Each pair of neighbouring knots gives one more input, a ramp that rises between the two.
  /// Ramps let a network follow a sharp bend in one column as easily as a decision tree does.
  std::vector<float> knots;

  std::vector<std::string> labels;  // commonest first
  std::vector<std::string> keys;
  bool poolsRare = false;

  [[nodiscard]] std::size_t plainInputs() const {
    return (isNumber ? 1 : labels.size() + (poolsRare ? 1 : 0)) + (marksGaps ? 1 : 0);
  }
  [[nodiscard]] std::size_t ramps() const { return knots.empty() ? 0 : knots.size() - 1; }
};

/// Where a feature's inputs start.
struct InputPlace {
  std::size_t plain = 0;
  std::size_t ramps = 0;
};

/// All that turns raw rows into inputs and outputs into answers. The inputs are every feature's
/// plain ones, then every feature's ramps.
struct Preparation {
  std::string target;
  Task task = Task::classify;
  std::vector<std::string> labels;  // one for each output, when classifying
  std::vector<Feature> features;

  // The training table, to line others up with it.
  std::vector<std::string> columns;
  bool hadHeader = false;

  [[nodiscard]] std::size_t plainInputs() const;
  [[nodiscard]] std::size_t inputs() const;
  [[nodiscard]] std::vector<InputPlace> places() const;
  [[nodiscard]] std::size_t outputs() const { return task == Task::classify ? labels.size() : 1; }
};

/// A table's column, read in the way that a feature needs.
struct Source {
  Source(ColumnView column, bool isNumber);

  /// The row's number, NaN for a gap; or its category's code.
  [[nodiscard]] float value(std::size_t row) const {
    return categories.codes.empty() ? view.number(view.cell(row))
                                    : static_cast<float>(categories.codes[row]);
  }

  ColumnView view;
  Categories categories;  // empty for a number
};

/// Fills in what `rows` show about each feature. It comes with its name, kind and format.
void measureFeatures(std::span<Feature> features, std::span<const Source> sources,
                     const RowList& rows);

/// The keys in a model's metadata of `toJson` and of `describeInputs`.
constexpr const char* preparationKey = "table";
constexpr const char* inputsKey = "table_inputs";

/// JSON that tells the user of an exported network what each of its inputs is.
std::string describeInputs(const Preparation& preparation);
std::string toJson(const Preparation& preparation);
/// Throws an Error if the text is damaged or from a later release.
Preparation preparationFromJson(std::string_view text);

}  // namespace inkling
