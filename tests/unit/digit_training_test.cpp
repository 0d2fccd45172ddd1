// What the digit model learns from, and how it is scored.

#include "inkling/digits/raster.hpp"
#include "inkling/digits/scoring/score.hpp"
#include "inkling/digits/training/distortion.hpp"
#include "inkling/digits/training/handwriting.hpp"
#include "inkling/digits/training/lessons.hpp"
#include "inkling/digits/training/recipe.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include <algorithm>
#include <set>

#include "engine_support.hpp"

using namespace inkling;
using Catch::Matchers::ContainsSubstring;

namespace {

/// Stands in for MNIST.
LabelledImages writtenDigits(std::size_t count) {
  Random random(1);
  LabelledImages images;
  for (std::size_t i = 0; i < count; ++i) {
    images.labels.push_back(static_cast<std::uint8_t>(i % digitCount));
    for (const float ink : rasterize(writeDigit(i % digitCount, random))) {
      images.pixels.push_back(static_cast<std::uint8_t>(ink * 255));
    }
  }
  return images;
}

/// Sure that everything is a 1.
Network alwaysOne() {
  Network network(
      {.input = {imageSize}, .layers = {{.units = digitCount, .activation = Activation::softmax}}});
  std::ranges::fill(network.editValues(), 0.0F);
  network.editValues()[network.weightsEnd() + 1] = 10;
  return network;
}

}  // namespace

TEST_CASE("A glyph's strokes pass through its knots, straight between corners") {
  const Drawing drawing = trace(parseGlyph("0,0 60,0! 20,100 | -5,52 65,52"), 2);
  REQUIRE(drawing.size() == 2);
  REQUIRE(drawing[0].size() == 5);
  CHECK((drawing[0][1] - Point{30, 0}).length() < 1e-9);
  CHECK((drawing[0][3] - Point{40, 50}).length() < 1e-9);
  CHECK(drawing[1].front().x == -5);
  CHECK_THROWS_WITH(parseGlyph("0,0 60,"), ContainsSubstring("number is missing"));
}

TEST_CASE("Distortion changes an image, unless its strength is 0") {
  Random random(1);
  const Image image = rasterize(writeDigit(3, random));
  testing::requireClose(distort(image, 0, random), image, 1e-4);
  CHECK(distort(image, 1, random) != image);
}

TEST_CASE("Lessons keep MNIST's labels, add every class, and are new each time", "[threads]") {
  const LabelledImages mnist = writtenDigits(300);
  Random random(5);
  const LabelledImages lessons = makeLessons(mnist, 1, random);
  CHECK(std::ranges::equal(std::span(lessons.labels).first(300), mnist.labels));
  CHECK(std::set(lessons.labels.begin() + 300, lessons.labels.end()).size() == classCount);
  CHECK(makeLessons(mnist, 1, random).pixels != lessons.pixels);

  const testing::Threads threads(3);
  Random again(5);
  CHECK(makeLessons(mnist, 1, again).pixels == lessons.pixels);
}

TEST_CASE("The recipe's seed decides the model") {
  const auto train = [](std::uint64_t seed) {
    const Network network =
        trainDigitNetwork(writtenDigits(10), {.epochs = 2, .seed = seed}, [](auto&&...) {});
    return std::vector(network.values().begin(), network.values().end());
  };
  const std::vector<float> first = train(1);
  CHECK(train(1) == first);
  CHECK(train(2) != first);
}

TEST_CASE("A file of strokes may have a byte order mark, any line ending and blank lines") {
  const auto samples = readSamples(
      "\xEF\xBB\xBF{\"label\": \"42\", \"writer\": 3, \"strokes\": [[[1, 2.5], [3, 4]], []]}\r\n"
      " \r\n{\"label\": 7, \"strokes\": []}\r{\"label\": \"A\", \"strokes\": []}");
  REQUIRE(samples.size() == 3);
  CHECK(samples[0].label == "42");
  CHECK(samples[0].writer == "3");
  CHECK(samples[0].drawing.at(0).at(0).y == 2.5);
  CHECK(samples[1].isNumber());
  CHECK(!samples[2].isNumber());
}

TEST_CASE("A faulty file of strokes gets an error that names the line") {
  const auto refuses = [](const std::string& line, const char* cause) {
    CHECK_THROWS_WITH(readSamples(R"({"label": "1", "strokes": []})" + ("\r\n\n" + line)),
                      ContainsSubstring("Line 3") && ContainsSubstring(cause));
  };
  refuses(R"({"label": "1", "strokes": [[[0, NaN]]]})", "faulty at character 33");
  refuses(R"({"label": "1", "strokes": [[[0, 1e999]]]})", "too large");
  refuses("[]", "not a JSON object");
  refuses(R"({"strokes": []})", "\"label\"");
  refuses(R"({"label": "1"})", "\"strokes\"");
  refuses(R"({"label": "1", "strokes": [[0, 0], [1, 1]]})", "\"strokes\"");
  refuses(R"({"label": "1", "strokes": [[["0", "0"]]]})", "\"strokes\"");
  CHECK_THROWS_WITH(readSamples("\n"), ContainsSubstring("no drawings"));
}

TEST_CASE("Numbers are put together from one writer's digits") {
  const Drawing stick{{{0, 0}, {0, 9}}};
  const std::vector<Sample> samples{{"1", "ann", stick}, {"2", "bo", stick}, {"1", "ann", stick},
                                    {"2", "bo", stick},  {"2", "bo", stick}, {"x", "ann", stick}};
  Random random(1);
  const std::vector<Sample> numbers = composeNumbers(samples, 2, random);
  REQUIRE(numbers.size() == 2);
  CHECK(numbers[0].label == "11");
  CHECK(numbers[1].label == "22");
  CHECK(numbers[1].drawing.size() == 2);
  CHECK_THROWS_WITH(composeNumbers(samples, 4, random), ContainsSubstring("No writer has 4"));
}

TEST_CASE("A score counts wrong digits, wrong lengths and letters that pass for digits") {
  const Drawing stick{{{0, 0}, {0, 9}}};
  const std::vector<Sample> samples{
      {"1", "", stick}, {"7", "", stick}, {"11", "", stick}, {"T", "", stick}};
  const DigitScore score = scoreSamples(alwaysOne(), samples);
  CHECK(score.numbers == 3);
  CHECK(score.right == 1);
  CHECK(score.sureButWrong == 2);
  CHECK(score.wrongLength == 1);
  CHECK(score.confusion[7][1] == 1);
  CHECK(score.others == 1);
  CHECK(score.othersUnsure == 0);
  CHECK(score.misses.size() == 3);
  CHECK(scoreImages(alwaysOne(), writtenDigits(30)).right == 3);
}
