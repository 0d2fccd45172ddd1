#pragma once

#include "inkling/tables/reading/row_reader.hpp"
#include "inkling/tables/reading/table_builder.hpp"
#include "inkling/tables/table.hpp"

#include <string_view>

namespace inkling {

/// Reads a table from UTF-8 text that arrives in chunks of any size. How the text is cut makes no
/// difference. After an Error, or after `finish`, the reader is spent.
class TableReader {
public:
  explicit TableReader(const ReadOptions& options = {});

  void feed(std::string_view chunk) { rows_.feed(chunk, builder_); }
  [[nodiscard]] Table finish();

  /// The line on which the text so far ends.
  [[nodiscard]] std::size_t lineReached() const { return rows_.lineReached(); }

private:
  ReadOptions options_;
  RowReader rows_;
  TableBuilder builder_;
};

/// Reads a table whose text is all at hand.
Table readTable(std::string_view text, const ReadOptions& options = {});

}  // namespace inkling
