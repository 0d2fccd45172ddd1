#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <limits>
#include <span>
#include <vector>

namespace inkling {

/// y runs downwards.
struct Point {
  double x = 0;
  double y = 0;

  Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  Point operator*(double factor) const { return {x * factor, y * factor}; }
  [[nodiscard]] double squaredLength() const { return x * x + y * y; }
  [[nodiscard]] double length() const { return std::sqrt(squaredLength()); }
};

/// Where the pen went between touching down and lifting. One point is a dot.
using Stroke = std::vector<Point>;
using Drawing = std::vector<Stroke>;

/// Starts empty, and grows to hold what it is given.
struct Box {
  double left = std::numeric_limits<double>::max();
  double top = std::numeric_limits<double>::max();
  double right = std::numeric_limits<double>::lowest();
  double bottom = std::numeric_limits<double>::lowest();

  void include(const Box& other) {
    left = std::min(left, other.left);
    top = std::min(top, other.top);
    right = std::max(right, other.right);
    bottom = std::max(bottom, other.bottom);
  }
  [[nodiscard]] double width() const { return right - left; }
  [[nodiscard]] double height() const { return bottom - top; }
  [[nodiscard]] double extent() const { return std::max(width(), height()); }
  [[nodiscard]] Point centre() const { return {(left + right) / 2, (top + bottom) / 2}; }
};

Box boundsOf(const Stroke& stroke);
Box boundsOf(std::span<const Stroke> strokes);

/// `count` points, two or more, evenly spaced along a stroke that is not empty.
Stroke resample(const Stroke& stroke, std::size_t count);

/// Replaces every point p with move(p).
template <class Move>
void movePoints(Drawing& drawing, const Move& move) {
  for (Stroke& stroke : drawing) {
    std::ranges::transform(stroke, stroke.begin(), move);
  }
}

}  // namespace inkling
