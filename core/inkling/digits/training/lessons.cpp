#include "inkling/digits/training/lessons.hpp"

#include "inkling/digits/raster.hpp"
#include "inkling/digits/training/distortion.hpp"
#include "inkling/digits/training/handwriting.hpp"
#include "inkling/engine/parallel.hpp"

#include <algorithm>

namespace inkling {
namespace {

struct Lesson {
  Image image;
  std::size_t label;
};

/// Strokes are varied already, and a visitor's are not distorted, so these get only a little.
Image drawWithAnyPen(const Drawing& drawing, Random& random) {
  const Image image = rasterize(drawing, random.uniform(1.6F, 3.0F));
  return random.chance(0.5F) ? distort(image, 0.5F, random) : image;
}

/// A 3, 5 or 7 on its side, or a 3 or 7 from behind: real handwriting, but of no digit. Without
/// these, the network could learn that only what looks generated is ever a non-digit.
Image misplacedDigit(const LabelledImages& mnist, Random& random) {
  std::size_t index = random.below(mnist.size());
  const bool onItsSide = random.chance(0.6F);
  const auto suits = [&](std::size_t digit) {
    return digit == 3 || digit == 7 || (digit == 5 && onItsSide);
  };
  for (std::size_t tries = 0; !suits(mnist.labels[index]); ++tries) {
    if (tries == 100) {
      return {};
    }
    index = random.below(mnist.size());
  }
  const bool mirrored = !onItsSide || random.chance(0.5F);
  const bool upsideDown = random.chance(0.5F);
  const Image digit = mnist.image(index);
  Image result;
  for (std::size_t y = 0; y < imageSide; ++y) {
    for (std::size_t x = 0; x < imageSide; ++x) {
      const std::size_t column = mirrored ? imageSide - 1 - x : x;
      const std::size_t row = upsideDown ? imageSide - 1 - y : y;
      result[y * imageSide + x] =
          digit[onItsSide ? column * imageSide + row : row * imageSide + column];
    }
  }
  return distort(result, 0.7F, random);
}

Lesson generatedLesson(const LabelledImages& mnist, Random& random) {
  if (random.chance(0.6F)) {
    const std::size_t digit = random.below(digitCount);
    return {drawWithAnyPen(writeDigit(digit, random), random), digit};
  }
  if (random.chance(0.25F)) {
    return {drawWithAnyPen(writeSeveralDigits(random), random), severalDigits};
  }
  if (random.chance(0.1F)) {
    return {misplacedDigit(mnist, random), notADigit};
  }
  return {drawWithAnyPen(writeNonDigit(random), random), notADigit};
}

}  // namespace

LabelledImages makeLessons(const LabelledImages& mnist, float strength, Random& random) {
  const std::size_t count = mnist.size() + mnist.size() * 2 / 3;
  LabelledImages lessons{.pixels = std::vector<std::uint8_t>(count * imageSize),
                         .labels = std::vector<std::uint8_t>(count)};
  const std::uint64_t seed = random.next();
  constexpr std::size_t workPerImage = 100'000;
  parallelFor(count, workPerImage, [&](std::size_t begin, std::size_t end, std::size_t) {
    for (std::size_t i = begin; i < end; ++i) {
      Random own(Random(seed + i).next());  // so that no image depends on the number of threads
      const Lesson lesson = i < mnist.size()
                                ? Lesson{distort(mnist.image(i), strength, own), mnist.labels[i]}
                                : generatedLesson(mnist, own);
      lessons.labels[i] = static_cast<std::uint8_t>(lesson.label);
      std::ranges::transform(lesson.image, &lessons.pixels[i * imageSize],
                             [](float ink) { return static_cast<std::uint8_t>(ink * 255.99F); });
    }
  });
  return lessons;
}

}  // namespace inkling
