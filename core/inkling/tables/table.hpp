#pragma once

#include "inkling/tables/cell.hpp"
#include "inkling/tables/dictionary.hpp"
#include "inkling/tables/number_text.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace inkling {

enum class ColumnKind : std::uint8_t { number, category, ignored };
enum class Task : std::uint8_t { classify, regress };

/// As the JavaScript API and the model file write them.
std::string nameOf(ColumnKind kind);
std::string nameOf(Task task);

/// How a column's cells become numbers.
struct NumberFormat {
  DecimalMark mark = DecimalMark::point;  // settles 1,234 and 1.234
  std::string unit;                       // written beside the numbers, such as "%" or "kg"
  std::vector<float> markers;             // numbers that stand for a gap, such as -999
};

struct Column {
  std::string name;
  ColumnKind kind = ColumnKind::number;
  std::size_t missing = 0;
  std::string reason;         // why it is ignored
  Task task = Task::regress;  // what suits it as a target
  bool hasNumbers = false;
  bool mostlyNumbers = false;
  NumberFormat format;
  DecimalMark shownMark = DecimalMark::unknown;  // what its own numbers prove, as 4,2 does
  std::size_t position = 0;                      // in the file, where empty columns count too
};

/// A column read as labels.
struct Categories {
  static constexpr std::int32_t gap = -1;
  static constexpr std::int32_t unlisted = -2;  // one of too many different texts to keep

  std::vector<std::string> labels;  // first spellings, in order of appearance
  std::vector<std::string> keys;    // what all spellings of a label share
  std::vector<std::int32_t> codes;  // for each row, an index into labels or one of the two above
};

/// What a TableReader read.
struct Table {
  std::vector<Column> columns;
  std::size_t suggestedTarget = 0;
  std::vector<std::string> header;                // by position, as written; empty if there is none
  DecimalMark shownMark = DecimalMark::unknown;   // what its columns prove, if they agree
  std::vector<std::string> notices;               // what was skipped or taken for something else
  std::vector<std::vector<std::string>> preview;  // the first rows as they were written
  CellGrid cells{0};                              // by position in the file
  std::vector<Dictionary> dictionaries;           // likewise

  [[nodiscard]] std::size_t rows() const { return cells.rows(); }
  [[nodiscard]] bool hasHeader() const { return !header.empty(); }

  [[nodiscard]] std::vector<std::string> names() const;
  /// Null where the file has an empty column.
  [[nodiscard]] const Column* columnAt(std::size_t position) const;
  /// The column with this name, or else the only one whose name differs just in case or spacing.
  /// If there is none, throws an Error that lists the names.
  [[nodiscard]] std::size_t indexOf(std::string_view name) const;

  /// One value a row, NaN where there is no number.
  [[nodiscard]] std::vector<float> numbers(std::size_t column) const;
  [[nodiscard]] Categories categories(std::size_t column) const;
};

/// Reads one column's cells in a given format, which need not be the table's own.
class ColumnView {
public:
  ColumnView(const Table& table, std::size_t position, NumberFormat format);
  ColumnView(const Table& table, const Column& column);

  [[nodiscard]] Cell cell(std::size_t row) const { return cells_->at(row, position_); }
  [[nodiscard]] const Dictionary& dictionary() const { return *dictionary_; }
  template <class Visit>
  void forEachRun(Visit visit) const {
    cells_->forEachRun(position_, visit);
  }
  template <class Visit>
  void forEach(Visit visit) const {
    forEachRun([&](std::span<const Cell> cells) {
      for (const Cell cell : cells) {
        visit(cell);
      }
    });
  }
  [[nodiscard]] bool hasMarkers() const { return !format_.markers.empty(); }

  /// NaN for a gap, a marker or text.
  [[nodiscard]] float number(Cell cell) const {
    return cell.isNumber() && format_.markers.empty() ? cell.number() : lookUpNumber(cell);
  }
  /// Whether it holds something that is neither a number nor a gap.
  [[nodiscard]] bool isText(Cell cell) const {
    return cell == Cell::unlisted() ||
           (cell.isEntry() && (*dictionary_)[cell.entry()].value == Cell::gap());
  }
  /// Stops adding labels at `maxLabels`; later ones are `unlisted`.
  [[nodiscard]] Categories categories(std::size_t maxLabels) const;
  /// What all spellings of the cell's label share. Empty for a gap and for unlisted text.
  [[nodiscard]] std::string key(Cell cell) const;
  [[nodiscard]] std::string label(Cell cell) const;

private:
  [[nodiscard]] float lookUpNumber(Cell cell) const;

  const CellGrid* cells_;
  const Dictionary* dictionary_;
  std::size_t position_;
  NumberFormat format_;
};

}  // namespace inkling
