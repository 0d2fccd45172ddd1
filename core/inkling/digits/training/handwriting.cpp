#include "inkling/digits/training/handwriting.hpp"

#include "inkling/digits/image.hpp"
#include "inkling/digits/training/scribbles.hpp"
#include "inkling/digits/training/shapes.hpp"

#include <cmath>
#include <numbers>

namespace inkling {
namespace {

constexpr double glyphHeight = 100;
constexpr double pi = std::numbers::pi;

Point jitter(double spread, Random& random) {
  return Point{random.normal(), random.normal()} * spread;
}

/// Knots and whole strokes miss their places, and some corners get rounded.
void misplaceKnots(Glyph& glyph, Random& random) {
  const double sloppiness = random.uniform(1, 4.5F);
  for (std::vector<Knot>& knots : glyph) {
    const Point offset = jitter(sloppiness * 0.8, random);
    for (Knot& knot : knots) {
      knot.at = knot.at + offset + jitter(sloppiness, random);
      knot.corner = knot.corner && !random.chance(0.2F);
    }
  }
}

/// The pen lands or lifts early or late, perhaps with a little hook. Works on the stroke's end.
void varyEnd(Stroke& stroke, Random& random) {
  if (stroke.size() < 4) {
    return;
  }
  if (random.chance(0.25F)) {
    stroke.pop_back();
  } else if (random.chance(0.25F)) {
    const Point step = stroke.back() - stroke[stroke.size() - 2];
    stroke.push_back(stroke.back() + step * (random.uniform(2, 12) / (step.length() + 1)));
  }
  if (random.chance(0.12F)) {
    stroke.push_back(stroke.back() + jitter(5, random));
  }
}

/// Proportions differ from hand to hand: a high or low waist, a wide top, a bent back.
void reshape(Drawing& drawing, Random& random) {
  const Point centre = boundsOf(drawing).centre();
  const double waist = random.uniform(-11, 11);
  const double bend = random.uniform(-7, 7);
  const double taper = random.uniform(-0.25F, 0.25F);
  const double width = std::exp(random.uniform(-0.5F, 0.45F));
  const double slant = 0.08 + random.normal() * 0.2;  // more hands lean to the right
  const double tilt = random.normal() * 0.12;
  movePoints(drawing, [&](Point point) {
    const Point p = point - centre;
    const double level = p.y / (glyphHeight / 2);  // -1 at the top, 1 at the bottom
    const double middle = std::cos(level * pi / 2);
    const double x = p.x * width * (1 + taper * level) + bend * middle;
    const double y = p.y + waist * middle;
    return Point{x - slant * y, y + tilt * x};
  });
}

/// A finger or a mouse wanders off the line and back.
void shake(Drawing& drawing, Random& random) {
  const double tremor = random.uniform(0.4F, 1.6F);
  Point drift;
  movePoints(drawing, [&](Point point) {
    drift = drift * 0.7 + jitter(tremor, random);
    return point + drift;
  });
}

const Glyph& pick(const std::vector<Glyph>& glyphs, Random& random) {
  return glyphs[random.below(glyphs.size())];
}

}  // namespace

Drawing handwrite(Glyph glyph, Random& random) {
  misplaceKnots(glyph, random);
  const bool fast = random.chance(0.1F);  // few points, so that curves turn into corners
  Drawing drawing = trace(glyph, fast ? 1 + random.below(2) : 6);
  if (!fast) {
    for (Stroke& stroke : drawing) {
      varyEnd(stroke, random);
      std::ranges::reverse(stroke);
      varyEnd(stroke, random);
      std::ranges::reverse(stroke);
    }
  }
  reshape(drawing, random);
  if (random.chance(0.3F)) {
    shake(drawing, random);
  }
  return drawing;
}

Drawing writeDigit(std::size_t digit, Random& random) {
  return handwrite(pick(digitShapes(digit), random), random);
}

Drawing writeNonDigit(Random& random) {
  return handwrite(random.chance(0.55F) ? pick(otherShapes(), random) : scribble(random), random);
}

Drawing writeSeveralDigits(Random& random) {
  std::vector<Drawing> digits(random.chance(0.1F) ? 3 : 2);
  for (Drawing& digit : digits) {
    // A narrow 1 is what most easily passes for part of its neighbour.
    digit = writeDigit(random.chance(0.15F) ? 1 : random.below(digitCount), random);
  }
  return setInRow(digits, -0.14F, 0.22F, random);
}

Drawing setInRow(std::span<const Drawing> characters, float minGap, float maxGap, Random& random) {
  Drawing row;
  double left = 0;
  for (Drawing character : characters) {
    const Box box = boundsOf(character);
    const double scale = glyphHeight * random.uniform(0.8F, 1.2F) / std::max(box.extent(), 1e-9);
    const Point place{left, glyphHeight * random.uniform(-0.1F, 0.1F)};
    const Point anchor{box.left, box.centre().y};
    movePoints(character, [&](Point point) { return (point - anchor) * scale + place; });
    row.insert(row.end(), character.begin(), character.end());
    left += box.width() * scale + glyphHeight * random.uniform(minGap, maxGap);
  }
  return row;
}

}  // namespace inkling
