#include "inkling/tables/dictionary.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace inkling {

std::optional<Cell> Dictionary::find(std::string_view text) const {
  const std::uint32_t found = slots_.empty() ? 0 : slots_[slotOf(text)];
  return found == 0 ? std::nullopt : std::optional(cellOf(found - 1));
}

Cell Dictionary::add(Entry entry) {
  const auto index = static_cast<std::uint32_t>(entries_.size());
  constexpr std::size_t overhead = 64;  // not sizeof, so that every platform reads a file alike
  bytes_ += overhead + entry.text.size() + entry.key.size();
  entries_.push_back(std::move(entry));

  std::uint32_t firstToPlace = index;
  if (entries_.size() * 2 > slots_.size()) {
    slots_.assign(std::max<std::size_t>(16, slots_.size() * 2), 0);
    firstToPlace = 0;
  }
  for (std::uint32_t i = firstToPlace; i <= index; ++i) {
    slots_[slotOf(entries_[i].text)] = i + 1;
  }
  return cellOf(index);
}

std::size_t Dictionary::slotOf(std::string_view text) const {
  const std::size_t mask = slots_.size() - 1;
  std::size_t slot = std::hash<std::string_view>{}(text)&mask;
  while (slots_[slot] != 0 && entries_[slots_[slot] - 1].text != text) {
    slot = (slot + 1) & mask;
  }
  return slot;
}

Cell Dictionary::cellOf(std::uint32_t index) const {
  const Entry& entry = entries_[index];
  return entry.key.empty() && entry.value == Cell::gap() ? Cell::gap() : Cell::ofEntry(index);
}

}  // namespace inkling
