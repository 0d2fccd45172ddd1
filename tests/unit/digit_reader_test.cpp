#include "inkling/digits/grouping.hpp"
#include "inkling/digits/raster.hpp"
#include "inkling/digits/reader.hpp"
#include "inkling/digits/training/glyph.hpp"
#include "inkling/digits/training/handwriting.hpp"
#include "inkling/files/disk.hpp"
#include "inkling/files/model_file.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include <algorithm>
#include <limits>
#include <numeric>

using namespace inkling;
using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::WithinAbs;
using Groups = std::vector<std::vector<std::size_t>>;

namespace {

const Network& bundled() {
  static const Network network =
      loadModel(readFile(INKLING_SOURCE_DIR "/wasm/models/digits.safetensors"));
  return network;
}

Drawing drawn(std::string_view glyph) { return trace(parseGlyph(glyph), 6); }

std::string textOf(const Drawing& drawing) { return readDigits(bundled(), drawing).text; }

/// With a network that has no opinion.
Groups groupByGeometry(std::string_view glyph) {
  return groupStrokes(drawn(glyph), [](auto) { return Guess{0, 1}; });
}

std::size_t guessesFor(const Drawing& drawing) {
  std::size_t guesses = 0;
  groupStrokes(drawing, [&](auto) {
    ++guesses;
    return Guess{};
  });
  return guesses;
}

// A 4, a 5 and a crossed 7, whose second strokes all come at the end.
constexpr std::string_view fourFiveSeven =
    "12,0 2,60! 62,58 | 104,4 98,46! 130,42 146,72 120,99 92,88 | 186,2 244,0! 208,100 | "
    "48,14 45,100 | 108,2 156,0 | 198,54 248,52";

}  // namespace

TEST_CASE("Strokes are grouped from left to right, whatever their order") {
  CHECK(groupByGeometry("200,0 200,100 | 0,0 0,100 | 100,0 100,100") == Groups{{1}, {2}, {0}});
  CHECK(groupByGeometry(fourFiveSeven) == Groups{{0, 3}, {1, 4}, {2, 5}});
}

TEST_CASE("A bar that floats near a digit joins it, and a speck joins nothing") {
  CHECK(groupByGeometry("0,8 40,60 0,100 | 48,0 90,0") == Groups{{0, 1}});
  CHECK(groupByGeometry("300,50 | 0,0 0,100 | 20,90 22,92") == Groups{{1}});
}

TEST_CASE("Where geometry leaves it open, the network's confidence decides") {
  const Drawing drawing = drawn("0,0 0,60! 40,60 | 50,0 50,100");  // a 4, or an L and a 1
  const auto fondOf = [&](std::size_t strokes) {
    return groupStrokes(drawing, [&](std::span<const Stroke> run) {
      return Guess{4, run.size() == strokes ? 0.95F : 0.05F};
    });
  };
  CHECK(fondOf(1) == Groups{{0}, {1}});
  CHECK(fondOf(2) == Groups{{0, 1}});
}

TEST_CASE("Strokes that touch come apart if the network takes them for several digits") {
  const Drawing drawing = drawn("0,0 60,0! 20,100 | 40,2 110,2! 80,100");
  const auto groupsIf = [&](float several) {
    return groupStrokes(drawing, [&](std::span<const Stroke> run) {
      return run.size() == 1 ? Guess{7, 0.3F} : Guess{7, 0, several};
    });
  };
  CHECK(groupsIf(1) == Groups{{0}, {1}});
  CHECK(groupsIf(0) == Groups{{0, 1}});
}

TEST_CASE("Thousands of strokes cost the network a few guesses each at most") {
  Random random(1);
  Drawing row;
  Drawing hatching;
  for (int i = 0; i < 2000; ++i) {
    row.push_back({{i * 20.0, 0}, {i * 20.0, 100}});
    const Point start{random.uniform(0, 900), random.uniform(0, 300)};
    hatching.push_back({start, start + Point{30, 40}});
  }
  CHECK(guessesFor(row) <= 5 * row.size());
  CHECK(guessesFor(hatching) <= 100);
}

TEST_CASE("A verdict names the best two digits, and is sure only of a likely digit") {
  const Verdict clear =
      verdictOf(std::array{0.F, 0.F, .05F, 0.F, 0.F, 0.F, 0.F, .9F, 0.F, 0.F, .05F});
  CHECK(clear.digit == 7);
  CHECK(clear.runnerUp == 2);
  CHECK(clear.sure);
  CHECK_THAT(clear.probabilities[7], WithinAbs(0.9 / 0.95, 1e-6));

  const Verdict letter =
      verdictOf(std::array{.1F, 0.F, 0.F, 0.F, 0.F, 0.F, 0.F, 0.F, 0.F, 0.F, .9F});
  CHECK(letter.digit == 0);
  CHECK(letter.runnerUp != 0);
  CHECK(!letter.sure);
  CHECK_THAT(letter.notDigit, WithinAbs(0.9, 1e-6));

  // Sigmoids: two that fire, and none that does.
  CHECK(!verdictOf(std::array{0.F, .9F, 0.F, 0.F, 0.F, 0.F, 0.F, .8F, 0.F, 0.F}).sure);
  CHECK(!verdictOf(std::array{0.F, .1F, 0.F, 0.F, 0.F, 0.F, 0.F, 0.F, 0.F, 0.F}).sure);
}

TEST_CASE("A number is read at any size, place and slant") {
  const double scale = GENERATE(1e-300, 0.01, 1e300);
  const double slant = GENERATE(-0.25, 0.0, 0.4);
  Drawing drawing = drawn(fourFiveSeven);
  movePoints(drawing, [&](Point p) { return Point{p.x - slant * p.y - 5000, p.y + 900} * scale; });
  CHECK(textOf(drawing) == "457");
}

TEST_CASE("A digit may be made of dots") {
  Drawing dots;
  for (const Point& point : resample({{0, 0}, {60, 0}, {20, 100}}, 40)) {
    dots.push_back({point});
  }
  CHECK(textOf(dots) == "7");
}

TEST_CASE("Generated numbers are read whole") {
  Random random(2027);
  int right = 0;
  for (int i = 0; i < 40; ++i) {
    std::string label;
    std::array<Drawing, 3> digits;
    for (Drawing& digit : digits) {
      const std::size_t value = random.below(digitCount);
      label += std::to_string(value);
      digit = writeDigit(value, random);
    }
    right += textOf(setInRow(digits, 0.05F, 0.5F, random)) == label ? 1 : 0;
  }
  CHECK(right >= 35);
}

TEST_CASE("No ink is no reading, and a dot is no sure digit") {
  CHECK(textOf({}).empty());
  CHECK(textOf({{}, {}}).empty());
  const Reading dot = readDigits(bundled(), {{}, {{3, 3}}});
  REQUIRE(dot.digits.size() == 1);
  CHECK(dot.digits[0].strokes == std::vector<std::size_t>{1});
  CHECK(!dot.digits[0].verdict.sure);
}

TEST_CASE("The reader takes 100,000 points and refuses more, or any that is not finite") {
  Drawing drawing{resample({{0, 0}, {60, 0}, {20, 100}}, maxPoints)};
  CHECK(textOf(drawing) == "7");
  drawing.push_back({{0, 0}});
  CHECK_THROWS_WITH(textOf(drawing), ContainsSubstring("100001 points"));

  const double bad = GENERATE(std::numeric_limits<double>::quiet_NaN(), HUGE_VAL, -HUGE_VAL);
  CHECK_THROWS_WITH(textOf({{{0, 0}}, {{0, 0}, {1, 1}, {2, bad}}}),
                    ContainsSubstring("strokes[1][2]"));
}

TEST_CASE("A network of the wrong size is refused") {
  const Network network({.input = {imageSize}, .layers = {{.units = 9}}});
  CHECK_THROWS_WITH(readDigits(network, {}), ContainsSubstring("has 784 and 9"));
}

TEST_CASE("Evidence lies on the ink, and speaks for the digit that is there") {
  const Image image = rasterize(drawn("0,0 60,0! 20,100"));
  const Image evidence = inkEvidence(bundled(), image, 7);
  CHECK(std::ranges::equal(image, evidence,
                           [](float ink, float weight) { return ink > 0 || weight == 0; }));
  CHECK(std::reduce(evidence.begin(), evidence.end()) > 1);
  const Image against = inkEvidence(bundled(), image, 6);
  CHECK(std::reduce(against.begin(), against.end()) < -1);
}
