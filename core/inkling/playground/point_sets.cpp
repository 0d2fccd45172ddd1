#include "inkling/playground/point_sets.hpp"

#include "inkling/engine/random.hpp"
#include "inkling/error.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace inkling {
namespace {

constexpr float pi = std::numbers::pi_v<float>;
constexpr std::size_t maxRows = 1'000'000;
constexpr float deviationAtFullNoise = 0.4F;

struct Point {
  float x = 0;
  float y = 0;
  float answer = 0;
};

Point polar(float radius, float angle, float label) {
  return {radius * std::cos(angle), radius * std::sin(angle), label};
}

// Each of these draws one point of the class `label`, or of a regression, which ignores it.

Point circle(Random& random, float label) {
  const float radius =
      label == 0 ? 0.45F * std::sqrt(random.uniform()) : random.uniform(0.68F, 0.95F);
  return polar(radius, random.uniform(0, 2 * pi), label);
}

Point quadrants(Random& random, float label) {
  const float side = random.chance(0.5F) ? 1 : -1;
  const float x = side * random.uniform(0.1F, 0.95F);
  const float y = side * random.uniform(0.1F, 0.95F);
  return {x, label == 0 ? y : -y, label};
}

Point blobs(Random& random, float label) {
  const float centre = label == 0 ? -0.42F : 0.42F;
  return {centre + 0.17F * random.normal(), centre + 0.17F * random.normal(), label};
}

Point spiral(Random& random, float label) {
  constexpr float turns = 1.5F;
  const float along = std::pow(random.uniform(), 0.7F);  // more points where the arm is longer
  return polar(0.12F + 0.83F * along, 2 * pi * turns * along + pi * label, label);
}

Point pinwheel(Random& random, float label) {
  const float radius = random.uniform(0.18F, 0.95F);
  const float angle = 2 * pi * label / 3 + 2.2F * radius + random.uniform(-0.42F, 0.42F);
  return polar(radius, angle, label);
}

Point sine(Random& random, float /*label*/) {
  const float x = random.uniform(-pi, pi);
  return {x, 0, std::sin(x)};
}

/// A hill and a hollow.
Point surface(Random& random, float /*label*/) {
  const float x = random.uniform(-1, 1);
  const float y = random.uniform(-1, 1);
  const auto bump = [&](float atX, float atY) {
    return std::exp(-4 * ((x - atX) * (x - atX) + (y - atY) * (y - atY)));
  };
  return {x, y, bump(0.4F, 0.35F) - bump(-0.4F, -0.35F)};
}

struct PointSet {
  std::string_view name;
  std::size_t columns;
  std::size_t classes;
  Point (*draw)(Random&, float label);
};

constexpr std::array pointSets{
    PointSet{"circle", 2, 2, circle},   PointSet{"quadrants", 2, 2, quadrants},
    PointSet{"blobs", 2, 2, blobs},     PointSet{"spiral", 2, 2, spiral},
    PointSet{"three", 2, 3, pinwheel},  PointSet{"sine", 1, 0, sine},
    PointSet{"surface", 2, 0, surface},
};

const PointSet& pointSetNamed(std::string_view name) {
  std::string known;
  for (const PointSet& set : pointSets) {
    if (set.name == name) {
      return set;
    }
    known += sentence(known.empty() ? "" : ", ", set.name);
  }
  throw Error(sentence("There is no point set named \"", name, "\". Choose from ", known, "."));
}

}  // namespace

Examples makePointSet(std::string_view name, std::size_t rows, float noise, std::uint64_t seed) {
  const PointSet& set = pointSetNamed(name);
  if (rows == 0 || rows > maxRows) {
    throw Error(sentence("rows must be from 1 to ", maxRows, "."));
  }
  if (!(noise >= 0 && noise <= 1)) {
    throw Error("noise must be from 0 to 1.");
  }

  Random random(seed);
  Examples examples{set.columns, set.classes, {}, {}};
  for (std::size_t row = 0; row < rows; ++row) {
    const std::size_t label = row % std::max<std::size_t>(set.classes, 1);
    Point point = set.draw(random, static_cast<float>(label));
    // Drawn even without noise, so that turning the noise up moves the same points.
    const float blur = noise * deviationAtFullNoise * random.normal();
    const float secondBlur = noise * deviationAtFullNoise * random.normal();
    if (set.classes == 0) {
      point.answer += blur;
    } else {
      point.x = std::clamp(point.x + blur, -1.0F, 1.0F);
      point.y = std::clamp(point.y + secondBlur, -1.0F, 1.0F);
    }
    examples.inputs.push_back(point.x);
    if (set.columns == 2) {
      examples.inputs.push_back(point.y);
    }
    examples.answers.push_back(point.answer);
  }
  return examples;
}

}  // namespace inkling
