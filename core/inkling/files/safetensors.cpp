#include "inkling/files/safetensors.hpp"

#include "inkling/error.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <string_view>
#include <utility>

namespace inkling::safetensors {
namespace {

using Json = nlohmann::json;
using Length = std::array<std::uint8_t, sizeof(std::uint64_t)>;

constexpr std::size_t lengthBytes = sizeof(Length);
constexpr const char* metadataKey = "__metadata__";

/// Fills a Header from the parser's events, and stops at the first that has no place in one.
/// Parsing to a tree first would let a damaged header take fifty times its size in memory.
class HeaderReader final : public nlohmann::json_sax<Json> {
public:
  explicit HeaderReader(Header& header) : header_(&header) {}

  bool start_object(std::size_t /*size*/) override { return ++depth_ <= 2; }
  bool end_object() override {
    --depth_;
    return true;
  }

  bool key(std::string& key) override {
    if (depth_ == 2) {
      field_ = key;
      return true;
    }
    if (key == metadataKey) {
      entry_ = nullptr;
      return header_->metadata.empty();
    }
    if (entry_ != nullptr && entry_->offsets.empty()) {
      return false;
    }
    const auto [place, isNew] = header_->entries.try_emplace(key);
    entry_ = &place->second;
    return isNew;
  }

  bool string(std::string& text) override {
    if (depth_ != 2 || list_ != nullptr) {
      return false;
    }
    if (entry_ == nullptr) {
      return header_->metadata.try_emplace(field_, text).second;
    }
    return field_ == "dtype" && std::exchange(entry_->dtype, text).empty();
  }

  bool start_array(std::size_t /*size*/) override {
    if (depth_ != 2 || entry_ == nullptr || list_ != nullptr) {
      return false;
    }
    list_ = field_ == "shape" ? &entry_->shape : &entry_->offsets;
    return (field_ == "shape" || field_ == "data_offsets") && list_->empty();
  }
  bool end_array() override {
    list_ = nullptr;
    return true;
  }

  bool number_unsigned(std::uint64_t number) override {
    if (list_ != nullptr) {
      list_->push_back(number);
    }
    return list_ != nullptr;
  }

  bool null() override { return false; }
  bool boolean(bool /*value*/) override { return false; }
  bool number_integer(std::int64_t /*negative*/) override { return false; }
  bool number_float(double /*value*/, const std::string& /*text*/) override { return false; }
  bool binary(Json::binary_t& /*bytes*/) override { return false; }
  bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                   const Json::exception& /*error*/) override {
    return false;
  }

private:
  Header* header_;
  int depth_ = 0;
  std::string field_;
  Entry* entry_ = nullptr;  // null within the metadata
  std::vector<std::uint64_t>* list_ = nullptr;
};

void requireHeaderWithinLimit(std::uint64_t length) {
  if (length > maxHeaderBytes) {
    throw Error(sentence("The model file is too large: its header takes ", length,
                         " bytes, and the limit is ", maxHeaderBytes, "."));
  }
}

void requireWhole(std::uint64_t needed, std::size_t present, const char* part) {
  if (needed > present) {
    throw Error(sentence("The model file is cut short: ", part, " should take ", needed,
                         " bytes, but only ", present, " are there."));
  }
}

void requireDataCovered(const File& file) {
  std::map<std::uint64_t, std::uint64_t> ends;  // by beginning
  for (const auto& [name, entry] : file.header.entries) {
    if (entry.offsets.size() != 2 || entry.offsets[0] > entry.offsets[1]) {
      refuseDamaged(sentence("the data offsets of \"", name, "\" are not a beginning and an end"));
    }
    const bool empty = entry.offsets[0] == entry.offsets[1];
    if (!empty && !ends.try_emplace(entry.offsets[0], entry.offsets[1]).second) {
      refuseDamaged("its tensors overlap");
    }
    requireWhole(entry.offsets[1], file.data.size(), "its tensors");
  }
  std::uint64_t covered = 0;
  for (const auto& [begin, end] : ends) {
    if (begin != covered) {
      refuseDamaged(begin < covered ? "its tensors overlap" : "its tensors leave a gap");
    }
    covered = end;
  }
  if (covered < file.data.size()) {
    refuseDamaged(sentence(file.data.size() - covered, " bytes follow its last tensor"));
  }
}

std::string toText(const Header& header) {
  Json json;
  for (const auto& [key, value] : header.metadata) {
    json[metadataKey][key] = value;
  }
  for (const auto& [name, entry] : header.entries) {
    json[name]["dtype"] = entry.dtype;
    json[name]["shape"] = entry.shape;
    json[name]["data_offsets"] = entry.offsets;
  }
  try {
    return json.dump();
  } catch (const Json::type_error&) {
    throw Error("The model cannot be saved: its metadata is not UTF-8 text.");
  }
}

}  // namespace

void refuseDamaged(const std::string& cause) {
  throw Error(sentence("The model file is damaged: ", cause, "."));
}

std::vector<std::uint8_t> write(const Header& header, std::span<const std::uint8_t> data) {
  std::string text = toText(header);
  // Spaces align the data, so that other programs can map it into memory.
  text.append((lengthBytes - text.size() % lengthBytes) % lengthBytes, ' ');
  requireHeaderWithinLimit(text.size());

  std::vector<std::uint8_t> bytes(lengthBytes + text.size() + data.size());
  auto next = std::ranges::copy(std::bit_cast<Length>(std::uint64_t{text.size()}), bytes.begin());
  std::ranges::copy(data, std::copy(text.begin(), text.end(), next.out));
  return bytes;
}

File read(std::span<const std::uint8_t> bytes) {
  if (bytes.size() <= lengthBytes) {
    throw Error(sentence("The model file is cut short: it has only ", bytes.size(), " bytes."));
  }
  const auto rest = bytes.subspan(lengthBytes);
  if (rest.front() != '{') {
    throw Error("This is not a model file: it does not begin as a safetensors file does.");
  }
  Length stored{};
  std::copy_n(bytes.begin(), lengthBytes, stored.begin());
  const auto length = std::bit_cast<std::uint64_t>(stored);
  requireHeaderWithinLimit(length);
  requireWhole(length, rest.size(), "its header");

  const std::string_view text(reinterpret_cast<const char*>(rest.data()),
                              static_cast<std::size_t>(length));
  File file{.header = {}, .data = rest.subspan(text.size())};
  HeaderReader reader(file.header);
  if (!Json::sax_parse(text, &reader)) {
    refuseDamaged("its header is not JSON that lists each tensor once");
  }
  requireDataCovered(file);
  return file;
}

}  // namespace inkling::safetensors
