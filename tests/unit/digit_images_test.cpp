// MNIST's files, and strokes drawn as its images were.

#include "inkling/digits/idx.hpp"
#include "inkling/digits/mnist.hpp"
#include "inkling/digits/raster.hpp"
#include "inkling/error.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include <algorithm>
#include <iterator>
#include <numbers>
#include <numeric>

#include "engine_support.hpp"

using namespace inkling;
using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::WithinAbs;
using Bytes = std::vector<std::uint8_t>;

namespace {

Bytes idxFile(const std::vector<std::uint32_t>& dimensions, const Bytes& values) {
  Bytes file{0, 0, 8, static_cast<std::uint8_t>(dimensions.size())};
  for (const std::uint32_t dimension : dimensions) {
    for (const int shift : {24, 16, 8, 0}) {
      file.push_back(static_cast<std::uint8_t>(dimension >> shift));
    }
  }
  std::ranges::copy(values, std::back_inserter(file));
  return file;
}

Bytes withByte(Bytes file, std::size_t index, std::uint8_t value) {
  file.at(index) = value;
  return file;
}

struct Ink {
  double mass = 0;
  Point centre;
  Box pixels;  // of those that are more than half inked
};

Ink inkOf(const Image& image) {
  Ink ink;
  for (std::size_t y = 0; y < imageSide; ++y) {
    for (std::size_t x = 0; x < imageSide; ++x) {
      const double value = image.at(y * imageSide + x);
      const Point at{static_cast<double>(x), static_cast<double>(y)};
      ink.mass += value;
      ink.centre = ink.centre + at * value;
      if (value > 0.5) {
        ink.pixels.include({at.x, at.y, at.x + 1, at.y + 1});
      }
    }
  }
  ink.centre = ink.centre * (1 / ink.mass);
  return ink;
}

Drawing seven() { return {{{0, 0}, {50, 0}, {20, 100}}}; }

}  // namespace

TEST_CASE("An IDX file gives its dimensions, which are big-endian, and its values") {
  Bytes values(600);
  std::iota(values.begin(), values.end(), 0);
  const Bytes file = idxFile({2, 300}, values);
  const IdxArray array = readIdx(file);
  CHECK(array.dimensions == std::vector<std::size_t>{2, 300});
  CHECK(std::ranges::equal(array.values, values));
}

TEST_CASE("An IDX file that is cut anywhere says so") {
  const Bytes file = idxFile({2, 3}, Bytes(6));
  for (std::size_t length = 0; length < file.size(); ++length) {
    const auto start = std::span(file).first(length);
    CHECK_THROWS_WITH(readIdx(Bytes(start.begin(), start.end())), ContainsSubstring("cut short"));
  }
}

TEST_CASE("A damaged IDX file gets an error that names the damage") {
  const Bytes file = idxFile({2, 3}, Bytes(6));
  CHECK_THROWS_WITH(readIdx(withByte(file, 0, 'P')), ContainsSubstring("not an IDX file"));
  CHECK_THROWS_WITH(readIdx(withByte(file, 2, 13)), ContainsSubstring("type 13"));
  CHECK_THROWS_WITH(readIdx(withByte(file, 3, 0)), ContainsSubstring("no dimensions"));
  CHECK_THROWS_WITH(readIdx(Bytes{0x1f, 0x8b, 8, 0}), ContainsSubstring("gunzip"));
  CHECK_THROWS_WITH(readIdx(idxFile({0, 2}, {})), ContainsSubstring("empty"));
  CHECK_THROWS_WITH(readIdx(idxFile({2, 3}, Bytes(7))), ContainsSubstring("too long"));
  // The product of these is 0 in 64 bits.
  CHECK_THROWS_WITH(readIdx(idxFile({65536, 65536, 65536, 65536}, {})),
                    ContainsSubstring("cut short"));
}

TEST_CASE("Images and labels must belong together") {
  Bytes pixels(2 * imageSize);
  pixels[imageSize + 5] = 255;
  const Bytes images = idxFile({2, 28, 28}, pixels);

  LabelledImages both = readLabelledImages(images, idxFile({2}, {3, 9}));
  CHECK_THROWS_AS(both.splitOff(2), Error);
  const LabelledImages last = both.splitOff(1);
  CHECK(both.labels == Bytes{3});
  CHECK(both.image(0) == Image{});
  CHECK(last.labels == Bytes{9});
  CHECK(last.image(0)[5] == 1);

  CHECK_THROWS_WITH(readLabelledImages(images, idxFile({1}, {3})),
                    ContainsSubstring("one label for each of 2"));
  CHECK_THROWS_WITH(readLabelledImages(images, idxFile({2}, {3, 10})),
                    ContainsSubstring("Label 2 is 10"));
  CHECK_THROWS_WITH(readLabelledImages(idxFile({2, 14, 56}, pixels), idxFile({2}, {3, 9})),
                    ContainsSubstring("28 by 28"));
}

TEST_CASE("Strokes are fitted into 20 by 20 with their aspect, and centred by mass") {
  const Image image = rasterize(seven());
  const Ink ink = inkOf(image);
  CHECK_THAT(ink.pixels.height(), WithinAbs(20, 1));
  CHECK_THAT(ink.pixels.width(), WithinAbs(11, 1));
  CHECK_THAT(ink.centre.x, WithinAbs(14, 0.1));
  CHECK_THAT(ink.centre.y, WithinAbs(14, 0.1));
  CHECK(ink.pixels.centre().y > 16);  // a 7 is heavy at the top, so its box sits low

  CHECK(std::ranges::min(image) == 0);
  CHECK(std::ranges::max(image) == 1);
  CHECK(std::ranges::count_if(image, [](float value) { return value > 0.2 && value < 0.8; }) > 10);
}

TEST_CASE("The image does not depend on the size, the place or the speed of the drawing") {
  const double scale = GENERATE(1e-6, 0.3, 1e9);
  Drawing moved = seven();
  movePoints(moved, [&](Point point) { return (point + Point{-700, 4000}) * scale; });
  testing::requireClose(rasterize(moved), rasterize(seven()), 1e-4);
  testing::requireClose(rasterize(Drawing{resample(moved[0], 5000)}), rasterize(seven()), 0.2);
}

TEST_CASE("A line holds as much ink as its pen is wide") {
  const float pen = GENERATE(1.5F, 2.4F, 3.5F);
  const double area = pen * (20 - pen) + std::numbers::pi * pen * pen / 4;
  CHECK_THAT(inkOf(rasterize(Drawing{{{5, 0}, {5, 9}}}, pen)).mass, WithinAbs(area, 1));
}

TEST_CASE("A dot is drawn in the middle, and nothing draws nothing") {
  const Ink dot = inkOf(rasterize(Drawing{{}, {{7, 7}}}));
  CHECK_THAT(dot.mass, WithinAbs(4.5, 1));
  CHECK_THAT((dot.centre - Point{14, 14}).length(), WithinAbs(0, 0.01));
  CHECK(rasterize(Drawing{}) == Image{});
  CHECK(rasterize(Drawing{{}, {}}) == Image{});
}

TEST_CASE("Lopsided ink stays inside the image") {
  const Drawing drawing{{{0, 0}, {10, 0}, {10, 10}, {0, 10}, {0, 0}, {10, 10}}, {{100, 100}}};
  CHECK_THAT(inkOf(rasterize(drawing)).pixels.width(), WithinAbs(20, 1));
}
