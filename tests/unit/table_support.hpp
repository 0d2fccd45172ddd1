#pragma once

#include "inkling/engine/random.hpp"
#include "inkling/error.hpp"
#include "inkling/tables/table_reader.hpp"

#include <bit>
#include <string>

namespace inkling {

/// Cuts the text anywhere, into chunks from empty to long.
inline Table readInChunks(std::string_view text, Random& random) {
  TableReader reader;
  const std::size_t longest = std::size_t{2} << random.below(17);
  while (!text.empty()) {
    const std::string_view chunk = text.substr(0, random.below(longest));
    reader.feed(std::string(chunk));  // a copy, so that reading past its end is caught
    text.remove_prefix(chunk.size());
  }
  return reader.finish();
}

/// The names, kinds and values, as text to compare.
inline std::string contentsOf(const Table& table) {
  std::string text = sentence(table.rows(), " rows, target ", table.suggestedTarget);
  for (std::size_t i = 0; i < table.columns.size(); ++i) {
    const Column& column = table.columns[i];
    text += sentence("\n", column.name, " ", nameOf(column.kind), " ", column.missing, ":");
    if (column.mostlyNumbers) {
      for (const float value : table.numbers(i)) {
        text += sentence(" ", std::bit_cast<std::uint32_t>(value));
      }
    } else {
      const Categories categories = table.categories(i);
      for (const std::int32_t code : categories.codes) {
        text += sentence("|", code < 0 ? "" : categories.keys[static_cast<std::size_t>(code)]);
      }
    }
  }
  return text;
}

/// The contents and notices of the table that `read` returns, or why it refused.
template <class Read>
std::string outcomeOf(const Read& read) {
  try {
    const Table table = read();
    std::string text = contentsOf(table);
    for (const std::string& notice : table.notices) {
      text += "\n" + notice;
    }
    return text;
  } catch (const Error& error) {
    return error.what();
  }
}

}  // namespace inkling
