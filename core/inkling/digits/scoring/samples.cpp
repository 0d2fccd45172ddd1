#include "inkling/digits/scoring/samples.hpp"

#include "inkling/digits/training/handwriting.hpp"
#include "inkling/error.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <map>

namespace inkling {
namespace {

using nlohmann::json;

std::string textOf(const json& value) {
  return value.is_string() ? value.get<std::string>() : value.dump();
}

json parseLine(std::string_view line) {
  try {
    return json::parse(line);
  } catch (const json::parse_error& error) {
    throw Error(sentence("Its JSON is faulty at character ", error.byte,
                         ". The file must hold one whole object on each line, in UTF-8."));
  } catch (const json::out_of_range&) {
    throw Error("It has a number that is too large.");
  }
}

Sample parseSample(std::string_view line) {
  const json object = parseLine(line);
  if (!object.is_object()) {
    throw Error("It is not a JSON object. The file must hold one on each line.");
  }
  const json label = object.value("label", json());
  if (!label.is_string() && !label.is_number_unsigned()) {
    throw Error(R"(It needs a "label", such as "8".)");
  }
  const json writer = object.value("writer", json());
  Sample sample{textOf(label), writer.is_primitive() ? textOf(writer) : "", {}};
  try {
    using Coordinates = std::vector<std::vector<std::pair<double, double>>>;
    for (const auto& points : object.at("strokes").get<Coordinates>()) {
      Stroke& stroke = sample.drawing.emplace_back();
      for (const auto& [x, y] : points) {
        stroke.push_back({x, y});
      }
    }
  } catch (const json::exception&) {
    throw Error(R"(It needs "strokes" in the form [[[x, y], ...], ...].)");
  }
  return sample;
}

}  // namespace

bool Sample::isNumber() const {
  return !label.empty() && label.find_first_not_of("0123456789") == std::string::npos;
}

std::vector<Sample> readSamples(std::string_view text) {
  std::vector<Sample> samples;
  for (std::size_t start = 0, number = 1; start < text.size(); ++number) {
    const std::size_t end = std::min(text.find_first_of("\r\n", start), text.size());
    const std::string_view line = text.substr(start, end - start);
    start = end + (text.substr(end).starts_with("\r\n") ? 2 : 1);
    if (line.find_first_not_of(" \t") == std::string_view::npos) {
      continue;
    }
    try {
      samples.push_back(parseSample(line));
    } catch (const Error& error) {
      throw Error(sentence("Line ", number, " is not a drawing. ", error.what()));
    }
  }
  if (samples.empty()) {
    throw Error("The file holds no drawings.");
  }
  return samples;
}

std::vector<Sample> composeNumbers(std::span<const Sample> samples, std::size_t length,
                                   Random& random) {
  std::map<std::string, std::vector<const Sample*>> byWriter;
  for (const Sample& sample : samples) {
    if (sample.isNumber() && sample.label.size() == 1) {
      byWriter[sample.writer].push_back(&sample);
    }
  }
  std::vector<Sample> numbers;
  for (auto& [writer, digits] : byWriter) {
    random.shuffle(digits);
    for (std::size_t first = 0; length <= digits.size() - first; first += length) {
      std::string label;
      std::vector<Drawing> characters;
      for (const Sample* digit : std::span(digits).subspan(first, length)) {
        label += digit->label;
        characters.push_back(digit->drawing);
      }
      numbers.push_back({label, writer, setInRow(characters, -0.05F, 0.5F, random)});
    }
  }
  if (numbers.empty()) {
    throw Error(sentence("No writer has ", length, " single digits to make a number of."));
  }
  return numbers;
}

}  // namespace inkling
