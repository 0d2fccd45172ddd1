#pragma once

#include "inkling/digits/strokes.hpp"
#include "inkling/engine/random.hpp"

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace inkling {

/// A drawing, and what its writer meant.
struct Sample {
  std::string label;
  std::string writer;
  Drawing drawing;

  [[nodiscard]] bool isNumber() const;
};

/// One JSON object a line: {"label": "8", "writer": 0, "strokes": [[[x, y], ...], ...]}.
/// The writer is optional. An Error names the line that is wrong.
std::vector<Sample> readSamples(std::string_view text);

/// Shuffles each writer's single digits and sets them in rows of `length`, with uneven gaps and
/// sizes.
std::vector<Sample> composeNumbers(std::span<const Sample> samples, std::size_t length,
                                   Random& random);

}  // namespace inkling
