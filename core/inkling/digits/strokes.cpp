#include "inkling/digits/strokes.hpp"

namespace inkling {

Box boundsOf(const Stroke& stroke) {
  Box box;
  for (const Point& point : stroke) {
    box.include({point.x, point.y, point.x, point.y});
  }
  return box;
}

Box boundsOf(std::span<const Stroke> strokes) {
  Box box;
  for (const Stroke& stroke : strokes) {
    box.include(boundsOf(stroke));
  }
  return box;
}

Stroke resample(const Stroke& stroke, std::size_t count) {
  std::vector<double> travelled(stroke.size());
  for (std::size_t i = 1; i < stroke.size(); ++i) {
    travelled[i] = travelled[i - 1] + (stroke[i] - stroke[i - 1]).length();
  }
  Stroke samples(count, stroke.back());
  std::size_t next = 0;
  for (std::size_t i = 0; i + 1 < count; ++i) {
    const double goal = travelled.back() * static_cast<double>(i) / static_cast<double>(count - 1);
    while (next < stroke.size() && travelled[next] <= goal) {
      ++next;
    }
    if (next < stroke.size()) {
      const double share = (goal - travelled[next - 1]) / (travelled[next] - travelled[next - 1]);
      samples[i] = stroke[next - 1] + (stroke[next] - stroke[next - 1]) * share;
    }
  }
  return samples;
}

}  // namespace inkling
