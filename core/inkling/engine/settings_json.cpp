// Architectures and training options as JSON, for the JavaScript API and the model file.

#include "inkling/engine/architecture.hpp"
#include "inkling/engine/training_options.hpp"
#include "inkling/error.hpp"
#include "inkling/layers/layer_types.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace inkling {
namespace {

using Json = nlohmann::json;
using Names = std::vector<std::string_view>;

// Each in the order of its enum.
Names namesOf(Activation /*tag*/) { return {"linear", "sigmoid", "tanh", "relu", "softmax"}; }
Names namesOf(Padding /*tag*/) { return {"valid", "same"}; }
Names namesOf(Loss /*tag*/) { return {"mse", "crossEntropy"}; }
Names namesOf(OptimizerType /*tag*/) { return {"sgd", "adam"}; }
Names namesOf(Schedule /*tag*/) { return {"constant", "oneCycle"}; }
Names namesOf(Rule /*tag*/) { return {"gradient", "classic"}; }
Names namesOf(LayerType /*tag*/) {
  Names names;
  for (const LayerTypeInfo& type : layerTypes) {
    names.push_back(type.name);
  }
  return names;
}

/// Calls visit(name, field) on the settings that the layer's type has.
template <class Spec, class Visit>
void forEachSetting(Spec& spec, const Visit& visit) {
  const auto offer = [&](const char* name, auto& field) {
    if (std::ranges::count(infoOf(spec.type).settings, name) > 0) {
      visit(name, field);
    }
  };
  offer("units", spec.units);
  offer("filters", spec.filters);
  offer("kernel", spec.kernel);
  offer("padding", spec.padding);
  offer("size", spec.size);
  offer("rate", spec.rate);
  offer("bias", spec.bias);
  offer("activation", spec.activation);
}

std::string listOf(const Names& names) {
  std::string list;
  for (const std::string_view name : names) {
    list += sentence(list.empty() ? "\"" : ", \"", name, "\"");
  }
  return list;
}

[[noreturn]] void refuse(const std::string& name, std::string_view expected, const Json& value) {
  constexpr std::size_t shown = 40;
  // JSON writes NaN and infinity as null.
  const std::string actual = value.is_null()        ? "NaN, infinite or missing"
                             : value.is_primitive() ? value.dump(-1, ' ', true).substr(0, shown)
                                                    : sentence("an ", value.type_name());
  throw Error(sentence(name, " must be ", expected, ", but is ", actual, "."));
}

void convert(const Json& value, const std::string& name, bool& field) {
  if (!value.is_boolean()) {
    refuse(name, "true or false", value);
  }
  field = value.get<bool>();
}

void convert(const Json& value, const std::string& name, float& field) {
  if (!value.is_number() || std::abs(value.get<double>()) > std::numeric_limits<float>::max()) {
    refuse(name, "a finite number", value);
  }
  field = value.get<float>();
}

void convert(const Json& value, const std::string& name, std::size_t& field) {
  const double number = value.is_number() ? value.get<double>() : 0;
  if (number < 1 || number != std::floor(number)) {
    refuse(name, "a whole number of at least 1", value);
  }
  // Anything larger is past every limit too, and is refused by the limit's own message.
  field = static_cast<std::size_t>(std::min<double>(number, std::numeric_limits<int>::max()));
}

void convert(const Json& value, const std::string& name, std::optional<std::uint64_t>& field) {
  if (!value.is_number_unsigned()) {
    refuse(name, "a whole number, 0 or more", value);
  }
  field = value.get<std::uint64_t>();
}

std::size_t indexAmong(const Names& names, const Json& value, const std::string& name) {
  const auto found = std::ranges::find(names, value.is_string() ? value.get<std::string>() : "");
  if (found == names.end()) {
    refuse(name, "one of " + listOf(names), value);
  }
  return static_cast<std::size_t>(found - names.begin());
}

template <class Enum>
  requires std::is_enum_v<Enum>
void convert(const Json& value, const std::string& name, Enum& field) {
  field = static_cast<Enum>(indexAmong(namesOf(field), value, name));
}

/// Reads an object's settings one by one, and then refuses any that nobody asked for.
class Settings {
public:
  Settings(const Json& object, const std::string& name, std::string prefix)
      : object_(&object), prefix_(std::move(prefix)) {
    if (!object.is_object()) {
      refuse(name, "an object", object);
    }
  }

  /// Null if it is missing.
  const Json& operator[](const char* name) {
    static const Json missing;
    known_.emplace_back(name);
    const auto found = object_->find(name);
    return found == object_->end() ? missing : *found;
  }

  template <class Field>
  void read(const char* name, Field& field, bool required = false) {
    const Json& value = (*this)[name];
    if (required || object_->contains(name)) {
      convert(value, prefix_ + name, field);
    }
  }

  const Json& list(const char* name) {
    const Json& value = (*this)[name];
    if (!value.is_array()) {
      refuse(prefix_ + name, "an array", value);
    }
    return value;
  }

  void refuseTheRest() const {
    for (auto item = object_->begin(); item != object_->end(); ++item) {
      if (std::ranges::count(known_, item.key()) == 0) {
        throw Error(
            sentence(prefix_, item.key(), " is not a setting. Expected: ", listOf(known_), "."));
      }
    }
  }

private:
  const Json* object_;
  std::string prefix_;
  Names known_;
};

LayerSpec readLayer(const Json& object, const std::string& name) {
  Settings settings(object, name, name + ".");
  LayerSpec spec;
  settings.read("type", spec.type, true);
  forEachSetting(spec, [&]<class Field>(const char* setting, Field& field) {
    const bool hasDefault = std::is_enum_v<Field> || std::is_same_v<Field, bool>;
    settings.read(setting, field, !hasDefault);
  });
  settings.refuseTheRest();
  return spec;
}

Json parse(std::string_view text, const char* name) {
  Json json = Json::parse(text.begin(), text.end(), nullptr, false);
  if (json.is_discarded()) {
    throw Error(sentence(name, " is not valid JSON."));
  }
  return json;
}

template <class Field>
Json jsonOf(Field field) {
  if constexpr (std::is_enum_v<Field>) {
    return namesOf(field).at(static_cast<std::size_t>(field));
  } else {
    return field;
  }
}

}  // namespace

std::string toJson(const Architecture& architecture) {
  Json json;
  json["input"] = architecture.input;
  json["loss"] = jsonOf(architecture.loss);
  for (const LayerSpec& spec : architecture.layers) {
    Json& layer = json["layers"].emplace_back();
    layer["type"] = jsonOf(spec.type);
    forEachSetting(spec, [&](const char* name, auto field) { layer[name] = jsonOf(field); });
  }
  return json.dump();
}

Architecture architectureFromJson(std::string_view text) {
  const Json json = parse(text, "The architecture");
  Settings settings(json, "The architecture", "");
  Architecture architecture;
  for (const Json& extent : settings.list("input")) {
    const std::string name = sentence("input[", architecture.input.size(), "]");
    convert(extent, name, architecture.input.emplace_back());
  }
  for (const Json& layer : settings.list("layers")) {
    architecture.layers.push_back(
        readLayer(layer, sentence("layers[", architecture.layers.size(), "]")));
  }
  if (!architecture.layers.empty() &&
      architecture.layers.back().activation == Activation::softmax) {
    architecture.loss = Loss::crossEntropy;
  }
  settings.read("loss", architecture.loss);
  settings.refuseTheRest();
  return architecture;
}

TrainingOptions withJson(TrainingOptions options, std::string_view text) {
  const Json json = parse(text, "options");
  Settings settings(json, "options", "");
  settings.read("optimizer", options.optimizer);
  settings.read("learningRate", options.learningRate);
  settings.read("batchSize", options.batchSize);
  settings.read("momentum", options.momentum);
  settings.read("beta1", options.beta1);
  settings.read("beta2", options.beta2);
  settings.read("epsilon", options.epsilon);
  settings.read("weightDecay", options.weightDecay);
  settings.read("l1", options.l1);
  settings.read("l2", options.l2);
  settings.read("schedule", options.schedule);
  settings.read("totalSteps", options.totalSteps);
  settings.read("rule", options.rule);
  settings.read("shuffle", options.shuffle);
  settings.read("seed", options.seed);
  settings.refuseTheRest();
  return options;
}

}  // namespace inkling
