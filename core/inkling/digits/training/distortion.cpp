#include "inkling/digits/training/distortion.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace inkling {
namespace {

// Only the nodes of a coarse mesh are moved, and the pixels between them follow. That bends ink
// like the usual blurred field of noise, at a small part of the cost.
constexpr std::size_t cellSide = 7;
constexpr std::size_t nodesPerSide = imageSide / cellSide + 1;

/// For each node, where in the original image its ink comes from.
struct Mesh {
  using Values = std::array<std::array<float, nodesPerSide>, nodesPerSide>;
  Values x;
  Values y;
};

float mix(float from, float to, float share) { return from + (to - from) * share; }

Mesh randomMesh(float strength, Random& random) {
  const auto within = [&](float limit) { return strength * random.uniform(-limit, limit); };
  const float turn = within(0.2F);
  const float slant = within(0.25F);
  const float size = 1 + within(0.1F);
  const float width = size * (1 + within(0.18F));
  const float middle = imageSide / 2.0F;
  const float centreX = middle + within(1.5F);
  const float centreY = middle + within(1.5F);
  const float bend = random.uniform(0, 2);

  Mesh mesh{};
  for (std::size_t row = 0; row < nodesPerSide; ++row) {
    for (std::size_t column = 0; column < nodesPerSide; ++column) {
      const float y = (static_cast<float>(row * cellSide) - middle) * size;
      const float x = (static_cast<float>(column * cellSide) - middle) * width + slant * y;
      mesh.x[row][column] = centreX + x * std::cos(turn) - y * std::sin(turn) + within(bend);
      mesh.y[row][column] = centreY + x * std::sin(turn) + y * std::cos(turn) + within(bend);
    }
  }
  return mesh;
}

float between(const Mesh::Values& nodes, std::size_t x, std::size_t y) {
  const auto& above = nodes[y / cellSide];
  const auto& below = nodes[y / cellSide + 1];
  const std::size_t column = x / cellSide;
  const float down = static_cast<float>(y % cellSide) / cellSide;
  return mix(mix(above[column], below[column], down),
             mix(above[column + 1], below[column + 1], down),
             static_cast<float>(x % cellSide) / cellSide);
}

/// The ink between four pixels, or none outside the image.
float inkAt(const Image& image, float x, float y) {
  constexpr float last = imageSide - 1;
  if (x < 0 || y < 0 || x >= last || y >= last) {
    return 0;
  }
  const auto column = static_cast<unsigned>(x);
  const auto row = static_cast<unsigned>(y);
  const std::size_t at = row * imageSide + column;
  const float across = x - static_cast<float>(column);
  return mix(mix(image[at], image[at + 1], across),
             mix(image[at + imageSide], image[at + imageSide + 1], across),
             y - static_cast<float>(row));
}

}  // namespace

Image distort(const Image& image, float strength, Random& random) {
  const Mesh mesh = randomMesh(strength, random);
  // Sampling blurs. Stretching the greys sharpens the edges again, further in or further out.
  const float paper = strength * random.uniform(0, 0.25F);
  const float contrast = 1 / (1 - paper - strength * random.uniform(0, 0.35F));

  Image result;
  for (std::size_t y = 0; y < imageSide; ++y) {
    for (std::size_t x = 0; x < imageSide; ++x) {
      const float ink = inkAt(image, between(mesh.x, x, y), between(mesh.y, x, y));
      result[y * imageSide + x] = std::clamp((ink - paper) * contrast, 0.0F, 1.0F);
    }
  }
  return result;
}

}  // namespace inkling
