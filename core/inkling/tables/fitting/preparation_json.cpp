// The preparation as it is kept in a model's metadata. Every later release must read this.

#include "inkling/error.hpp"
#include "inkling/tables/fitting/preparation.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>

namespace inkling {
namespace {

using Json = nlohmann::json;

constexpr int version = 1;

/// Calls visit(name, field) on all that is saved of a feature, apart from its kind and its mark.
template <class AnyFeature, class Visit>
void forEachField(AnyFeature& feature, const Visit& visit) {
  visit("name", feature.name);
  visit("unit", feature.format.unit);
  visit("gapMarkers", feature.format.markers);
  visit("marksGaps", feature.marksGaps);
  visit("mostlyGaps", feature.mostlyGaps);
  if (feature.isNumber) {
    visit("min", feature.min);
    visit("max", feature.max);
    visit("center", feature.typical);
    visit("scale", feature.scale);
    visit("knots", feature.knots);
  } else {
    visit("labels", feature.labels);
    visit("keys", feature.keys);
    visit("poolsRare", feature.poolsRare);
  }
}

std::string textOf(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

void require(bool holds, std::string_view name) {
  if (!holds) {
    throw Error(sentence("The model file is damaged: its notes on the table have no valid \"", name,
                         "\"."));
  }
}

void convert(const Json& value, const char* name, bool& field) {
  require(value.is_boolean(), name);
  field = value.get<bool>();
}

void convert(const Json& value, const char* name, float& field) {
  require(value.is_number() && std::abs(value.get<double>()) <= std::numeric_limits<float>::max(),
          name);
  field = static_cast<float>(value.get<double>());
}

void convert(const Json& value, const char* name, std::string& field) {
  require(value.is_string(), name);
  field = value.get<std::string>();
}

void convert(const Json& value, const char* name, Feature& feature);

template <class Item>
void convert(const Json& value, const char* name, std::vector<Item>& field) {
  require(value.is_array(), name);
  for (const Json& item : value) {
    convert(item, name, field.emplace_back());
  }
}

template <class Field>
void read(const Json& object, const char* name, Field& field) {
  const auto found = object.find(name);
  require(found != object.end(), name);
  convert(*found, name, field);
}

/// Whether a field that must hold one of two words holds the first.
bool readChoice(const Json& object, const char* name, std::string_view first,
                std::string_view second) {
  std::string word;
  read(object, name, word);
  require(word == first || word == second, name);
  return word == first;
}

void convert(const Json& value, const char* /*name*/, Feature& feature) {
  feature.isNumber = readChoice(value, "kind", "number", "category");
  feature.format.mark =
      readChoice(value, "decimal", ".", ",") ? DecimalMark::point : DecimalMark::comma;
  forEachField(feature, [&](const char* name, auto& field) { read(value, name, field); });
  require(feature.scale > 0, "scale");
  require(std::ranges::adjacent_find(feature.knots, std::greater_equal{}) == feature.knots.end(),
          "knots");
  require(feature.keys.size() == feature.labels.size(), "keys");
}

}  // namespace

std::string toJson(const Preparation& preparation) {
  Json json;
  json["version"] = version;
  json["target"] = preparation.target;
  json["task"] = nameOf(preparation.task);
  json["labels"] = preparation.labels;
  json["columns"] = preparation.columns;
  json["hadHeader"] = preparation.hadHeader;
  for (const Feature& feature : preparation.features) {
    Json& object = json["features"].emplace_back();
    object["kind"] = nameOf(feature.isNumber ? ColumnKind::number : ColumnKind::category);
    object["decimal"] = std::string(feature.format.mark == DecimalMark::comma ? "," : ".");
    forEachField(feature, [&](const char* name, const auto& field) { object[name] = field; });
  }
  return textOf(json);
}

Preparation preparationFromJson(std::string_view text) {
  // Several times what 10,000 columns need. Parsing takes many times a text's size in memory.
  constexpr std::size_t mostBytes = 16'000'000;
  if (text.size() > mostBytes) {
    throw Error("The model's names and labels take more than 16 MB, which is the limit.");
  }
  const Json json = Json::parse(text.begin(), text.end(), nullptr, false);
  float found = 0;
  read(json, "version", found);
  if (found > version) {
    throw Error("This table model was saved by a newer release of Inkling. Update to open it.");
  }
  Preparation preparation;
  read(json, "target", preparation.target);
  preparation.task =
      readChoice(json, "task", "classify", "regress") ? Task::classify : Task::regress;
  read(json, "labels", preparation.labels);
  read(json, "columns", preparation.columns);
  read(json, "hadHeader", preparation.hadHeader);
  read(json, "features", preparation.features);
  return preparation;
}

std::string describeInputs(const Preparation& preparation) {
  Json inputs;
  const auto add = [&inputs](const Feature& feature, const std::string& value) -> Json& {
    Json& input = inputs.emplace_back();
    input["column"] = feature.name;
    input["value"] = value;
    return input;
  };
  for (const Feature& feature : preparation.features) {
    if (feature.isNumber) {
      Json& input = add(feature, "scaled");
      input["center"] = feature.typical;
      input["scale"] = feature.scale;
    }
    for (const std::string& label : feature.labels) {
      add(feature, "isLabel")["label"] = label;
    }
    if (feature.poolsRare) {
      add(feature, "isOther");
    }
    if (feature.marksGaps) {
      add(feature, "isGap");
    }
  }
  for (const Feature& feature : preparation.features) {
    for (std::size_t i = 0; i < feature.ramps(); ++i) {
      Json& input = add(feature, "ramp");
      input["center"] = feature.typical;
      input["low"] = feature.knots[i];
      input["high"] = feature.knots[i + 1];
    }
  }
  Json json;
  json["inputs"] = std::move(inputs);
  json["about"] = std::string(
      "Each input is a value of one column's cell x. scaled: z = (x - center) / scale, but "
      "sign(z) * min(4 + ln(|z| - 3), 8) where |z| > 4. ramp: (clamp(x, low, high) - clamp(center, "
      "low, "
      "high)) / (high - low). isLabel: 1 if x is the label, in any case. isOther: 1 if x is none "
      "of the column's labels. isGap: 1 if x is missing; the column's other inputs are then 0.");
  return textOf(json);
}

}  // namespace inkling
