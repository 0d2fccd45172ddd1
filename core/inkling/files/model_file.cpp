#include "inkling/files/model_file.hpp"

#include "inkling/error.hpp"
#include "inkling/files/safetensors.hpp"

#include <algorithm>
#include <charconv>
#include <string>
#include <string_view>

namespace inkling {
namespace {

using safetensors::Entry;
using safetensors::Header;
using safetensors::refuseDamaged;

constexpr std::uint64_t formatVersion = 1;
constexpr const char* formatName = "inkling";
/// Keeps the keys of Network::metadata apart from the file's own.
constexpr std::string_view metadataPrefix = "metadata.";
/// Far more than any network needs, and little enough to parse without a care.
constexpr std::size_t maxArchitectureBytes = 1'000'000;

const char* dtypeOf(Precision precision) { return precision == Precision::float32 ? "F32" : "F16"; }

Precision precisionOf(const std::string& name, const Entry& entry) {
  for (const Precision precision : {Precision::float32, Precision::float16}) {
    if (entry.dtype == dtypeOf(precision)) {
      return precision;
    }
  }
  refuseDamaged(sentence("\"", name, "\" has the dtype \"", entry.dtype, "\", not F32 or F16"));
}

/// Empty where the header lacks it.
std::string_view field(const Header& header, const char* key) {
  const auto found = header.metadata.find(key);
  return found == header.metadata.end() ? std::string_view() : found->second;
}

void requireKnownFormat(const Header& header) {
  if (field(header, "format") != formatName) {
    throw Error(
        "This safetensors file is not an Inkling model: its metadata names another "
        "format, or none.");
  }
  const std::string_view text = field(header, "format_version");
  std::uint64_t version = 0;
  const char* first = text.data();
  const char* end = first + text.size();
  if (std::from_chars(first, end, version).ptr != end || version == 0) {
    refuseDamaged("its format version is missing or not a whole number from 1 up");
  }
  if (version > formatVersion) {
    throw Error(sentence("The model file is newer than this Inkling: it has format version ",
                         version, ", and this release reads up to ", formatVersion,
                         ". Update Inkling to open it."));
  }
}

/// The architecture, once it is known to need just as many values as the file holds.
Architecture readArchitecture(const safetensors::File& file) {
  const std::string_view text = field(file.header, "architecture");
  if (text.empty() || text.size() > maxArchitectureBytes) {
    refuseDamaged("its architecture is missing or longer than 1 MB");
  }
  Architecture architecture;
  std::size_t needed = 0;
  try {
    architecture = architectureFromJson(text);
    needed = countValues(architecture);
  } catch (const Error& error) {
    throw Error(sentence("The model file's architecture cannot be used. ", error.what()));
  }
  std::size_t held = 0;
  for (const auto& [name, entry] : file.header.entries) {
    held += file.bytesOf(entry).size() / bytesPerValue(precisionOf(name, entry));
  }
  if (held != needed) {
    refuseDamaged(sentence("its architecture needs ", needed, " values, but it holds ", held));
  }
  return architecture;
}

void readParameter(const safetensors::File& file, const Parameter& parameter, Network& network) {
  const auto found = file.header.entries.find(parameter.name);
  if (found == file.header.entries.end()) {
    refuseDamaged(sentence("it lacks the tensor \"", parameter.name, "\""));
  }
  const Entry& entry = found->second;
  const Precision precision = precisionOf(parameter.name, entry);
  const auto bytes = file.bytesOf(entry);
  if (!std::ranges::equal(entry.shape, parameter.shape) ||
      bytes.size() != parameter.size() * bytesPerValue(precision)) {
    refuseDamaged(sentence("the shape of \"", parameter.name, "\" does not fit its layer"));
  }
  try {
    network.setValues(parameter.name, decodeValues(bytes, precision));
  } catch (const Error& error) {
    throw Error(sentence("The model file is damaged. ", error.what()));
  }
}

}  // namespace

std::vector<std::uint8_t> saveModel(const Network& network, Precision precision) {
  Header header;
  header.metadata["format"] = formatName;
  header.metadata["format_version"] = std::to_string(formatVersion);
  header.metadata["architecture"] = toJson(network.architecture());
  for (const auto& [key, value] : network.metadata) {
    header.metadata[sentence(metadataPrefix, key)] = value;
  }

  std::vector<std::uint8_t> data;
  data.reserve(network.values().size() * bytesPerValue(precision));
  for (const Parameter& parameter : network.parameters()) {
    const auto bytes = encodeValues(network.values(parameter.name), precision);
    header.entries[parameter.name] = {.dtype = dtypeOf(precision),
                                      .shape = {parameter.shape.begin(), parameter.shape.end()},
                                      .offsets = {data.size(), data.size() + bytes.size()}};
    data.insert(data.end(), bytes.begin(), bytes.end());
  }
  return safetensors::write(header, data);
}

Network loadModel(std::span<const std::uint8_t> file) {
  const safetensors::File contents = safetensors::read(file);
  requireKnownFormat(contents.header);

  Network network(readArchitecture(contents));
  for (const Parameter& parameter : network.parameters()) {
    readParameter(contents, parameter, network);
  }
  if (contents.header.entries.size() != network.parameters().size()) {
    refuseDamaged("it has tensors that belong to no layer");
  }
  for (const auto& [key, value] : contents.header.metadata) {
    if (key.starts_with(metadataPrefix)) {
      network.metadata[key.substr(metadataPrefix.size())] = value;
    }
  }
  return network;
}

}  // namespace inkling
