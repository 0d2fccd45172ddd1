#include "inkling/tables/dictionary.hpp"

#include <algorithm>
#include <utility>

namespace inkling {
namespace {

/// FNV-1a, which is quick on short texts. Its upper bits are the better mixed.
std::uint32_t hashOf(std::string_view text) {
  std::uint32_t hash = 2166136261;
  for (const char c : text) {
    hash = (hash ^ static_cast<unsigned char>(c)) * 16777619;
  }
  return hash ^ (hash >> 15);
}

}  // namespace

std::optional<Cell> Dictionary::find(std::string_view text) const {
  const std::uint32_t found = slots_.empty() ? 0 : slots_[slotOf(text, hashOf(text))].place;
  return found == 0 ? std::nullopt : std::optional(cellOf(found - 1));
}

Cell Dictionary::add(Entry entry) {
  const auto index = static_cast<std::uint32_t>(entries_.size());
  constexpr std::size_t overhead = 64;  // not sizeof, so that every platform reads a file alike
  bytes_ += overhead + entry.text.size() + entry.key.size();
  entries_.push_back(std::move(entry));

  std::uint32_t firstToPlace = index;
  if (entries_.size() * 2 > slots_.size()) {
    slots_.assign(std::max<std::size_t>(16, slots_.size() * 2), {});
    firstToPlace = 0;
  }
  for (std::uint32_t i = firstToPlace; i <= index; ++i) {
    const std::uint32_t hash = hashOf(entries_[i].text);
    slots_[slotOf(entries_[i].text, hash)] = {hash, i + 1};
  }
  return cellOf(index);
}

std::size_t Dictionary::slotOf(std::string_view text, std::uint32_t hash) const {
  const std::size_t mask = slots_.size() - 1;
  std::size_t slot = hash & mask;
  while (slots_[slot].place != 0 &&
         (slots_[slot].hash != hash || entries_[slots_[slot].place - 1].text != text)) {
    slot = (slot + 1) & mask;
  }
  return slot;
}

Cell Dictionary::cellOf(std::uint32_t index) const {
  const Entry& entry = entries_[index];
  return entry.key.empty() && entry.value == Cell::gap() ? Cell::gap() : Cell::ofEntry(index);
}

}  // namespace inkling
