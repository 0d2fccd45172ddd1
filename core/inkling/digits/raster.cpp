#include "inkling/digits/raster.hpp"

#include <algorithm>
#include <cmath>

namespace inkling {
namespace {

// Here a pixel's centre has whole coordinates, so the image runs from -0.5 to 27.5.
constexpr double inkSide = 20;
constexpr Point mnistCentre{14, 14};
constexpr double lastPixel = imageSide - 1;

/// A line with round ends. A pixel's ink fades from 1 to 0 as the line's edge crosses it.
void drawLine(Image& image, Point from, Point to, double penWidth) {
  const double reach = penWidth / 2 + 0.5;
  const auto pixel = [](double at) {
    return static_cast<std::size_t>(std::clamp(at, 0.0, lastPixel));
  };
  const std::size_t left = pixel(std::min(from.x, to.x) - reach + 1);
  const std::size_t right = pixel(std::max(from.x, to.x) + reach);
  const std::size_t top = pixel(std::min(from.y, to.y) - reach + 1);
  const std::size_t bottom = pixel(std::max(from.y, to.y) + reach);
  const Point line = to - from;
  const double perSquaredLength = 1 / std::max(line.squaredLength(), 1e-12);

  for (std::size_t y = top; y <= bottom; ++y) {
    for (std::size_t x = left; x <= right; ++x) {
      const Point offset = Point{static_cast<double>(x), static_cast<double>(y)} - from;
      const double along = (offset.x * line.x + offset.y * line.y) * perSquaredLength;
      const double distance = (offset - line * std::clamp(along, 0.0, 1.0)).length();
      float& ink = image[y * imageSide + x];
      ink = std::max(ink, static_cast<float>(std::min(reach - distance, 1.0)));
    }
  }
}

template <class Place>
Image draw(std::span<const Stroke> strokes, double penWidth, const Place& place) {
  constexpr double shortestLine = 0.5;  // a slow pen reports many points to a pixel
  Image image{};
  for (const Stroke& stroke : strokes) {
    if (stroke.empty()) {
      continue;
    }
    Point pen = place(stroke.front());
    for (const Point& point : stroke) {
      const Point next = place(point);
      if ((next - pen).length() >= shortestLine || &point == &stroke.back()) {
        drawLine(image, pen, next, penWidth);
        pen = next;
      }
    }
  }
  return image;
}

Point centreOfMass(const Image& image) {
  Point moment;
  double mass = 0;
  for (std::size_t y = 0; y < imageSide; ++y) {
    for (std::size_t x = 0; x < imageSide; ++x) {
      const double ink = image[y * imageSide + x];
      moment = moment + Point{static_cast<double>(x), static_cast<double>(y)} * ink;
      mass += ink;
    }
  }
  return moment * (1 / mass);
}

}  // namespace

Image rasterize(std::span<const Stroke> strokes, float penWidth) {
  const Box box = boundsOf(strokes);
  if (box.left > box.right) {
    return {};
  }
  const bool isDot = box.extent() < 1e-300;  // any smaller, and the scale would overflow
  const double scale = isDot ? 0 : (inkSide - penWidth) / box.extent();
  const auto drawAround = [&](Point middle) {
    return draw(strokes, penWidth, [&](Point p) { return (p - box.centre()) * scale + middle; });
  };

  // Lopsided ink moves only as far as it can without leaving the image.
  const auto keepInside = [&](double middle, double length) {
    const double margin = (length * scale + penWidth) / 2 - 0.5;
    return std::clamp(middle, margin, lastPixel - margin);
  };
  const Point middle = mnistCentre * 2 - centreOfMass(drawAround(mnistCentre));
  return drawAround({keepInside(middle.x, box.width()), keepInside(middle.y, box.height())});
}

}  // namespace inkling
