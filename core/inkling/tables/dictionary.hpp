#pragma once

#include "inkling/tables/cell.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace inkling {

/// The different spellings in one column that a float cannot stand for.
class Dictionary {
public:
  struct Entry {
    std::string text;
    std::string key;       // empty where the value says it all, as for "1.0", and for a gap word
    Cell value;            // a gap unless the text is a number
    std::size_t line = 0;  // where it first appears
  };

  [[nodiscard]] std::size_t size() const { return entries_.size(); }
  [[nodiscard]] const Entry& operator[](std::size_t index) const { return entries_[index]; }
  /// Roughly the memory that it takes.
  [[nodiscard]] std::size_t bytes() const { return bytes_; }

  /// The cell that stands for this very spelling.
  [[nodiscard]] std::optional<Cell> find(std::string_view text) const;
  Cell add(Entry entry);

private:
  [[nodiscard]] std::size_t slotOf(std::string_view text) const;
  [[nodiscard]] Cell cellOf(std::uint32_t index) const;

  std::vector<Entry> entries_;
  // A hash table with open addressing. Its tags are few bytes to search, and settle most misses.
  std::string tags_;                    // a byte of the entry's hash, or 0 where the slot is free
  std::vector<std::uint32_t> indices_;  // into entries_
  std::size_t bytes_ = 0;
};

}  // namespace inkling
