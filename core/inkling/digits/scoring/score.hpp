#pragma once

#include "inkling/digits/mnist.hpp"
#include "inkling/digits/reader.hpp"
#include "inkling/digits/scoring/samples.hpp"

#include <array>
#include <cstddef>
#include <span>
#include <string>
#include <vector>

namespace inkling {

struct Miss {
  std::size_t index = 0;
  std::string label;
  Reading reading;
};

struct DigitScore {
  std::size_t numbers = 0;  // samples that are labelled with one digit or more
  std::size_t right = 0;    // the text equals the label
  std::size_t sure = 0;     // of every digit
  std::size_t sureButWrong = 0;
  std::size_t others = 0;        // letters and scribbles
  std::size_t othersUnsure = 0;  // no part was taken for a sure digit
  /// [written][read], digit by digit, from readings of the right length.
  std::array<std::array<std::size_t, digitCount>, digitCount> confusion{};
  std::size_t wrongLength = 0;
  std::vector<Miss> misses;
};

DigitScore scoreImages(const Network& network, const LabelledImages& images);
DigitScore scoreSamples(const Network& network, std::span<const Sample> samples);

}  // namespace inkling
