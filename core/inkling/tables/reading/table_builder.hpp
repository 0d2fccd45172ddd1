#pragma once

#include "inkling/tables/reading/row_reader.hpp"
#include "inkling/tables/table.hpp"

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace inkling {

constexpr std::size_t maxCells = 100'000'000;

/// Packs rows of fields into a Table.
class TableBuilder final : public RowSink {
public:
  void start(const Layout& layout) override;
  void add(std::span<const Field> fields, std::size_t line) override;
  /// `mark` settles numbers such as 1,234; if it is unknown, the other numbers do.
  [[nodiscard]] Table finish(DecimalMark mark);

private:
  /// What is known of a column while it is being read.
  struct Seen {
    std::uint8_t marks = 0;  // DecimalMark bits
    std::size_t spelledNumbers = 0;
    std::size_t undecidedLine = 0;
    Cell undecided;  // the first such number
    std::string unit;
  };

  Cell store(const Field& field, std::size_t position, std::size_t line);
  [[nodiscard]] static Number readQuantity(std::string_view text, Seen& seen, bool& hasUnit);
  static void noteMark(Seen& seen, const Number& number, std::size_t line);
  void listColumns();
  void settleMarks(DecimalMark chosen);
  [[nodiscard]] DecimalMark guessMark(const Column& column) const;

  Table table_;
  std::vector<Seen> seen_;
  Delimiter delimiter_ = Delimiter::comma;
  std::size_t maxRows_ = 0;
  std::size_t dictionaryBytes_ = 0;  // for each column
  std::size_t maxSpelledNumbers_ = 0;
};

/// A table of one row of texts. Without `names` it has no header.
Table tableOfRow(std::vector<std::string> names, std::span<const std::string> texts);

}  // namespace inkling
