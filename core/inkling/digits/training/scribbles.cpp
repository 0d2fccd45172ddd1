#include "inkling/digits/training/scribbles.hpp"

#include <array>
#include <cmath>
#include <numbers>

namespace inkling {
namespace {

constexpr float fullTurn = 2 * std::numbers::pi_v<float>;

Point onCircle(double angle) { return {std::cos(angle), std::sin(angle)}; }

/// One stroke, through place(t) at `count` values of t from 0 to 1.
template <class Place>
std::vector<Knot> path(std::size_t count, bool corners, const Place& place) {
  std::vector<Knot> knots;
  knots.reserve(count);
  for (std::size_t i = 0; i < count; ++i) {
    knots.push_back({place(static_cast<double>(i) / static_cast<double>(count - 1)), corners});
  }
  return knots;
}

std::vector<Knot> wander(std::size_t count, Random& random) {
  return path(count, random.chance(0.4F),
              [&](double) { return Point{random.uniform(0, 110), random.uniform(0, 110)}; });
}

Glyph tangle(Random& random) {
  // With fewer knots, too many would be a 2 or a 7 by chance.
  return {wander(6 + random.below(random.chance(0.7F) ? 6 : 25), random)};
}

Glyph heap(Random& random) {
  Glyph glyph(2 + random.below(4));
  for (std::vector<Knot>& knots : glyph) {
    knots = wander((glyph.size() == 2 ? 3 : 2) + random.below(2), random);
  }
  return glyph;
}

/// Lines that are level or upright, as in the capitals of many scripts.
Glyph lattice(Random& random) {
  Glyph glyph(4 + random.below(3));
  bool level = false;
  for (std::vector<Knot>& knots : glyph) {
    level = !level;
    const double across = random.uniform(0, 100);
    const double from = random.uniform(0, 35);
    const double length = random.uniform(40, 100);
    knots = path(2, true, [&](double t) {
      return level ? Point{from + t * length, across} : Point{across, from + t * length};
    });
  }
  return glyph;
}

Glyph zigzag(Random& random) {
  // A short one that runs downwards is a 2, a 3 or a 5.
  const bool level = random.chance(0.6F);
  const Point along = onCircle(level ? random.uniform(-0.5F, 0.5F) : random.uniform(0, fullTurn));
  const Point across{-along.y, along.x};
  double side = random.uniform(12, 55) * (random.chance(0.5F) ? 1.0 : -1.0);
  return {path((level ? 4 : 7) + random.below(8), random.chance(0.5F), [&](double t) {
    side = -side;
    return along * (110 * t) + across * (side * random.uniform(0.6F, 1.2F));
  })};
}

Glyph coil(Random& random) {
  const std::size_t knots = 14 + random.below(16);
  const Point drift = onCircle(random.uniform(0, fullTurn)) * random.uniform(60, 140);
  const double radius = random.uniform(18, 45);
  const double angle = fullTurn * static_cast<double>(knots) / (random.chance(0.5F) ? 5 : -5);
  return {path(knots, false, [&](double t) { return drift * t + onCircle(angle * t) * radius; })};
}

Glyph spiral(Random& random) {
  const double start = random.uniform(0, fullTurn);
  const double angle = random.uniform(1.9F, 4) * (random.chance(0.5F) ? fullTurn : -fullTurn);
  return {path(24, false, [&](double t) { return onCircle(start + angle * t) * (4 + 56 * t); })};
}

}  // namespace

Glyph scribble(Random& random) {
  constexpr std::array kinds{tangle,  tangle, tangle, heap, heap,
                             lattice, zigzag, zigzag, coil, spiral};
  return kinds.at(random.below(kinds.size()))(random);
}

}  // namespace inkling
