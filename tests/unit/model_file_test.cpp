#include "inkling/files/model_file.hpp"

#include "inkling/engine/random.hpp"
#include "inkling/error.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <string>
#include <vector>

using namespace inkling;
using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::WithinAbs;

namespace {

using Bytes = std::vector<std::uint8_t>;

// A file of format version 1, with every type of layer. Every later release must open it, so it is
// spelled out here and never made by the writer.
constexpr const char* headerOfVersion1 = R"({
"__metadata__":{"format":"inkling","format_version":"1","metadata.note":"caf\u00e9","architecture":
"{\"input\":[2,2,2],\"loss\":\"mse\",\"layers\":[)"
                                         R"({\"type\":\"conv\",\"filters\":2,\"kernel\":2,)"
                                         R"(\"padding\":\"same\",\"bias\":false},)"
                                         R"({\"type\":\"batchNorm\",\"activation\":\"relu\"},)"
                                         R"({\"type\":\"maxPool\",\"size\":2},)"
                                         R"({\"type\":\"dropout\",\"rate\":0.5},)"
                                         R"({\"type\":\"dense\",\"units\":3}]}"},
"layers.0.weight":{"dtype":"F32","shape":[2,2,2,2],"data_offsets":[0,64]},
"layers.1.scale":{"dtype":"F32","shape":[2],"data_offsets":[64,72]},
"layers.1.shift":{"dtype":"F32","shape":[2],"data_offsets":[72,80]},
"layers.1.mean":{"dtype":"F32","shape":[2],"data_offsets":[80,88]},
"layers.1.variance":{"dtype":"F32","shape":[2],"data_offsets":[88,96]},
"layers.4.weight":{"dtype":"F32","shape":[2,3],"data_offsets":[96,120]},
"layers.4.bias":{"dtype":"F32","shape":[3],"data_offsets":[120,132]}})";

std::vector<float> valuesOfVersion1() {
  return {1, 2, 3, 4, 5, 6,  7,  8,  9, 10, 11, 12, 13, 14, 15, 16,  // conv
          2, 3, 1, 2, 4, 8,  4,  16,                                 // batchNorm
          1, 0, 1, 0, 1, -1, 10, 20, 30};                            // dense
}

Bytes fileOf(const std::string& header, const std::vector<float>& values = valuesOfVersion1()) {
  Bytes bytes;
  const auto append = [&bytes](std::uint64_t number, std::size_t size) {
    for (std::size_t index = 0; index < size; ++index) {
      bytes.push_back(static_cast<std::uint8_t>(number >> (8 * index)));
    }
  };
  append(header.size(), 8);
  bytes.insert(bytes.end(), header.begin(), header.end());
  for (const float value : values) {
    append(std::bit_cast<std::uint32_t>(value), 4);
  }
  return bytes;
}

Bytes fileWith(const std::string& original, const std::string& replacement) {
  std::string header = headerOfVersion1;
  return fileOf(header.replace(header.find(original), original.size(), replacement));
}

Network trainedLookingNetwork() {
  Network network = loadModel(fileOf(headerOfVersion1));
  for (float& value : network.editValues()) {
    value /= 7;
  }
  return network;
}

}  // namespace

TEST_CASE("A file of format version 1 opens whole") {
  const Network network = loadModel(fileOf(headerOfVersion1));

  CHECK(network.metadata == std::map<std::string, std::string>{{"note", "café"}});
  CHECK(network.architecture() ==
        Architecture{.input = {2, 2, 2},
                     .layers = {{.type = LayerType::conv,
                                 .filters = 2,
                                 .kernel = 2,
                                 .padding = Padding::same,
                                 .bias = false},
                                {.type = LayerType::batchNorm, .activation = Activation::relu},
                                {.type = LayerType::maxPool, .size = 2},
                                {.type = LayerType::dropout, .rate = 0.5F},
                                {.type = LayerType::dense, .units = 3}},
                     .loss = Loss::mse});

  // The top left position wins the pool, with 1·3 + 2·5 + 1·11 = 24 and 1·4 + 2·6 + 1·12 = 28.
  // Normalised, those are 2·(24 − 4)/2 + 1 = 21 and 3·(28 − 8)/4 + 2 = 17.
  const auto outputs = network.predict(std::vector<float>{0, 1, 2, 0, 0, 1, 0, 0});
  REQUIRE(outputs.size() == 3);
  CHECK_THAT(outputs[0], WithinAbs(21 + 10, 1e-3));
  CHECK_THAT(outputs[1], WithinAbs(17 + 20, 1e-3));
  CHECK_THAT(outputs[2], WithinAbs(21 - 17 + 30, 1e-3));
}

TEST_CASE("A saved model opens with every bit in place") {
  Network network = trainedLookingNetwork();
  network.metadata["format"] = "a key that the file uses too";
  network.metadata["columns"] = "\"größe\"\n数";

  const Bytes file = saveModel(network);
  const Network opened = loadModel(file);

  CHECK(opened.architecture() == network.architecture());
  CHECK(opened.metadata == network.metadata);
  CHECK(std::ranges::equal(opened.values(), network.values()));
  CHECK(saveModel(opened) == file);
  CHECK(file[0] % 8 == 0);
}

TEST_CASE("A model saved as float16 keeps eleven bits of each value") {
  const Network network = trainedLookingNetwork();
  const Bytes file = saveModel(network, Precision::float16);
  const Network opened = loadModel(file);

  CHECK(file.size() < saveModel(network).size());
  for (std::size_t index = 0; index < network.values().size(); ++index) {
    const float value = network.values()[index];
    CHECK_THAT(opened.values()[index], WithinAbs(value, std::fabs(value) * 0x1p-11));
  }
}

TEST_CASE("float16 follows IEEE 754") {
  const auto encoded = [](float value) {
    const Bytes bytes = encodeValues(std::vector{value}, Precision::float16);
    return bytes[0] + 256 * bytes[1];
  };
  CHECK(encoded(1) == 0x3C00);
  CHECK(encoded(-2) == 0xC000);
  CHECK(encoded(1.0F / 3) == 0x3555);
  CHECK(encoded(65519) == 0x7BFF);
  CHECK(encoded(0x1p-24F) == 0x0001);
  CHECK(encoded(0x1p-25F) == 0x0000);
  CHECK(encoded(1 + 0x1p-11F) == 0x3C00);  // ties go to the even neighbour
  CHECK(encoded(1 + 0x3p-11F) == 0x3C02);
  CHECK_THROWS_WITH(encoded(65520), ContainsSubstring("range of float16"));

  Bytes allFinite;
  for (unsigned half = 0; half <= 0xFFFF; ++half) {
    if ((half & 0x7C00U) != 0x7C00U) {
      allFinite.push_back(static_cast<std::uint8_t>(half));
      allFinite.push_back(static_cast<std::uint8_t>(half >> 8U));
    }
  }
  const bool same =
      encodeValues(decodeValues(allFinite, Precision::float16), Precision::float16) == allFinite;
  CHECK(same);
  CHECK(std::isinf(decodeValues(Bytes{0x00, 0x7C}, Precision::float16)[0]));
  CHECK(std::isnan(decodeValues(Bytes{0x01, 0x7C}, Precision::float16)[0]));
}

TEST_CASE("Metadata that is not text is refused when saving") {
  Network network = trainedLookingNetwork();
  network.metadata["note"] = "\xFF";
  CHECK_THROWS_WITH(saveModel(network), ContainsSubstring("not UTF-8"));
}

TEST_CASE("A model file cut at any length is refused as cut") {
  const Bytes file = fileOf(headerOfVersion1);
  for (std::size_t length = 0; length < file.size(); ++length) {
    REQUIRE_THROWS_WITH(loadModel(std::span(file).first(length)), ContainsSubstring("cut short"));
  }
}

TEST_CASE("A faulty header is refused with the cause") {
  const auto [original, replacement, cause] =
      GENERATE(table<std::string, std::string, std::string>({
          {R"(version":"1")", R"(version":"2")", "newer"},
          {R"(version":"1")", R"(version":"1.5")", "format version"},
          {R"("format_version":"1",)", "", "format version"},
          {R"("inkling")", R"("pt")", "not an Inkling model"},
          {R"("architecture")", R"("layout")", "architecture is missing"},
          {"maxPool", "attention", "architecture cannot be used"},
          {R"(units\":3)", R"(units\":4000000000)", "architecture cannot be used"},
          {R"(units\":3)", R"(units\":5000000)", "but it holds 33"},
          {"[2,3]", "[3,2]", "shape of \"layers.4.weight\""},
          {"[2,3]", "[4294967298,3]", "shape of \"layers.4.weight\""},
          {"layers.4.bias", "layers.5.bias", "lacks the tensor \"layers.4.bias\""},
          {"F32", "I32", "dtype \"I32\""},
          {"[64,72]", "[60,72]", "overlap"},
          {"[64,72]", "[0,64]", "overlap"},
          {"[64,72]", "[68,72]", "gap"},
          {"[64,72]", "[72,64]", "data offsets"},
          {"[64,72]", "[64]", "data offsets"},
          {"[120,132]", "[120,128]", "4 bytes follow"},
          {"[120,132]", "[120,4294967428]", "cut short"},
          {"[120,132]}", R"([120,132]},"x":{"dtype":"F32","shape":[0],"data_offsets":[0,0]})",
           "belong to no layer"},
          {"layers.1.shift", "layers.1.scale", "each tensor once"},
          {"[2,3]", "[-2,3]", "not JSON"},
          {"[2,3]", std::string(100'000, '['), "not JSON"},
          {R"(version":"1")", R"(version":1)", "not JSON"},
      }));
  CAPTURE(original, cause);
  CHECK_THROWS_WITH(loadModel(fileWith(original, replacement)), ContainsSubstring(cause));
}

TEST_CASE("A model file with impossible values is refused") {
  const auto [index, value] = GENERATE(table<std::size_t, float>({
      {0, std::numeric_limits<float>::quiet_NaN()},
      {32, std::numeric_limits<float>::infinity()},
      {22, -1.0F},  // a variance
  }));
  std::vector<float> values = valuesOfVersion1();
  values[index] = value;
  CHECK_THROWS_WITH(loadModel(fileOf(headerOfVersion1, values)), ContainsSubstring("damaged"));
}

TEST_CASE("Other files are not taken for models") {
  const std::string table = "length,width\n5.1,3.5\n";
  CHECK_THROWS_WITH(loadModel(Bytes(table.begin(), table.end())),
                    ContainsSubstring("not a model file"));

  Bytes huge = fileOf(headerOfVersion1);
  huge[4] = 1;  // adds 2³² to the header's length
  CHECK_THROWS_WITH(loadModel(huge), ContainsSubstring("too large"));
}

TEST_CASE("Any one wrong byte gives an Error or a model, and nothing worse") {
  const Bytes file = fileOf(headerOfVersion1);
  Random random(1);
  std::size_t refused = 0;
  for (std::size_t index = 0; index < file.size(); ++index) {
    Bytes damaged = file;
    damaged[index] = static_cast<std::uint8_t>(random.next());
    try {
      loadModel(damaged);
    } catch (const Error&) {
      ++refused;
    }
  }
  CHECK(refused > file.size() / 2);
}
