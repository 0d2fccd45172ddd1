#include "inkling/digits/training/glyph.hpp"

#include "inkling/error.hpp"

#include <algorithm>
#include <charconv>

namespace inkling {
namespace {

/// The pen's heading at a knot, on its way to the knot `other` or from it. Its length is about 1.
Point headingAt(const std::vector<Knot>& knots, std::size_t index, std::size_t other) {
  const auto heading = [&](std::size_t from) {
    const Point step = knots[from + 1].at - knots[from].at;
    return step * (1 / std::max(step.length(), 1e-9));
  };
  if (knots[index].corner || index == 0 || index + 1 == knots.size()) {
    return heading(std::min(index, other));
  }
  return (heading(index - 1) + heading(index)) * 0.62;  // keeps a circle of four knots round
}

}  // namespace

Glyph parseGlyph(std::string_view text) {
  Glyph glyph(1);
  const char* at = text.data();
  const char* const end = at + text.size();
  const auto number = [&] {
    int value = 0;
    const auto [next, error] = std::from_chars(at, end, value);
    if (error != std::errc{}) {
      throw Error(sentence("A number is missing in the glyph \"", text, "\"."));
    }
    at = next;
    return static_cast<double>(value);
  };
  const auto skip = [&](char mark) {
    const bool found = at != end && *at == mark;
    at += found ? 1 : 0;
    return found;
  };
  while (at != end) {
    if (skip('|')) {
      glyph.emplace_back();
    } else if (!skip(' ')) {
      const double x = number();
      skip(',');
      const double y = number();
      glyph.back().push_back({.at = {x, y}, .corner = skip('!')});
    }
  }
  return glyph;
}

Drawing trace(const Glyph& glyph, std::size_t steps) {
  Drawing drawing;
  for (const std::vector<Knot>& knots : glyph) {
    Stroke& stroke = drawing.emplace_back(1, knots.at(0).at);
    for (std::size_t i = 0; i + 1 < knots.size(); ++i) {
      // A cubic Hermite curve.
      const Point chord = knots[i + 1].at - knots[i].at;
      const Point leaving = headingAt(knots, i, i + 1) * chord.length();
      const Point arriving = headingAt(knots, i + 1, i) * chord.length();
      for (std::size_t step = 1; step <= steps; ++step) {
        const double t = static_cast<double>(step) / static_cast<double>(steps);
        stroke.push_back(knots[i].at + chord * (t * t * (3 - 2 * t)) +
                         leaving * (t * (1 - t) * (1 - t)) - arriving * (t * t * (1 - t)));
      }
    }
  }
  return drawing;
}

}  // namespace inkling
