#include "inkling/tables/dictionary.hpp"

#include "inkling/kernels/text_search.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

namespace inkling {
namespace {

template <class Word>
std::uint64_t wordAt(const char* place) {
  Word word = 0;
  std::memcpy(&word, place, sizeof word);
  return word;
}

/// The first and last eight bytes. Reads overlap, so that all labels of 4 to 16 bytes take the same
/// path and the processor need not guess.
INKLING_INLINE inline std::pair<std::uint64_t, std::uint64_t> endsOf(std::string_view text) {
  const std::size_t size = text.size();
  if (size < 4) {
    const auto byteAt = [text](std::size_t at) { return wordAt<std::uint8_t>(&text[at]); };
    return {size == 0 ? 0 : byteAt(0) << 16 | byteAt(size / 2) << 8 | byteAt(size - 1), 0};
  }
  const std::size_t gap = size >= 8 ? 4 : 0;
  const auto twoFrom = [text, gap](std::size_t at) {
    return wordAt<std::uint32_t>(&text[at]) << 32 | wordAt<std::uint32_t>(&text[at + gap]);
  };
  return {twoFrom(0), twoFrom(size - 4 - gap)};
}

INKLING_INLINE inline std::uint32_t hashOf(std::string_view text) {
  const auto mixed = [](std::uint64_t bits) { return std::rotl(bits * 0x9e3779b97f4a7c15, 32); };
  const auto [head, tail] = endsOf(text);
  std::uint64_t hash = mixed(mixed(head ^ text.size()) ^ tail);
  for (std::size_t at = 8; at + 8 < text.size(); at += 8) {
    hash = mixed(hash ^ wordAt<std::uint64_t>(&text[at]));
  }
  return static_cast<std::uint32_t>(mixed(hash));
}

/// As a == b, without the call of memcmp, which is slow in WebAssembly.
INKLING_INLINE inline bool isSame(std::string_view a, std::string_view b) {
  bool same = a.size() == b.size() && endsOf(a) == endsOf(b);
  for (std::size_t at = 8; same && at + 8 < a.size(); at += 8) {
    same = wordAt<std::uint64_t>(&a[at]) == wordAt<std::uint64_t>(&b[at]);
  }
  return same;
}

char tagOf(std::uint32_t hash) { return static_cast<char>(hash >> 24 | 1); }

}  // namespace

/// Where the text is, or else the free slot where it belongs.
INKLING_INLINE inline std::size_t Dictionary::slotOf(std::string_view text) const {
  const std::uint32_t hash = hashOf(text);
  const char* first = tags_.data();
  const char* end = first + tags_.size();
  for (const char* tag = first + (hash & (tags_.size() - 1));; tag = tag == end ? first : tag + 1) {
    tag = findAny(tag, end, tagOf(hash), '\0');
    const auto slot = static_cast<std::size_t>(tag - first);
    if (tag != end && (*tag == 0 || isSame(entries_[indices_[slot]].text, text))) {
      return slot;
    }
  }
}

std::optional<Cell> Dictionary::find(std::string_view text) const {
  if (tags_.empty()) {
    return std::nullopt;
  }
  const std::size_t slot = slotOf(text);
  return tags_[slot] == 0 ? std::nullopt : std::optional(cellOf(indices_[slot]));
}

Cell Dictionary::add(Entry entry) {
  const auto index = static_cast<std::uint32_t>(entries_.size());
  constexpr std::size_t overhead = 64;  // not sizeof, so that every platform reads a file alike
  bytes_ += overhead + entry.text.size() + entry.key.size();
  entries_.push_back(std::move(entry));

  std::uint32_t firstToPlace = index;
  if (entries_.size() * 2 > tags_.size()) {
    tags_.assign(std::max<std::size_t>(64, tags_.size() * 2), 0);
    indices_.resize(tags_.size());
    firstToPlace = 0;
  }
  for (std::uint32_t i = firstToPlace; i <= index; ++i) {
    const std::size_t slot = slotOf(entries_[i].text);
    tags_[slot] = tagOf(hashOf(entries_[i].text));
    indices_[slot] = i;
  }
  return cellOf(index);
}

Cell Dictionary::cellOf(std::uint32_t index) const {
  const Entry& entry = entries_[index];
  return entry.key.empty() && entry.value == Cell::gap() ? Cell::gap() : Cell::ofEntry(index);
}

}  // namespace inkling
