#include "inkling/digits/scoring/score.hpp"

#include "inkling/error.hpp"

#include <algorithm>

namespace inkling {
namespace {

bool isSure(const ReadDigit& digit) { return digit.verdict.sure; }

/// These two return whether the reading is right.
bool countNumber(DigitScore& score, const std::string& label, const Reading& reading) {
  const bool right = reading.text == label;
  const bool sure = !reading.digits.empty() && std::ranges::all_of(reading.digits, isSure);
  ++score.numbers;
  score.right += right ? 1 : 0;
  score.sure += sure ? 1 : 0;
  score.sureButWrong += sure && !right ? 1 : 0;
  if (reading.text.size() != label.size()) {
    ++score.wrongLength;
    return false;
  }
  for (std::size_t i = 0; i < label.size(); ++i) {
    ++score.confusion.at(static_cast<std::size_t>(label[i] - '0'))
          .at(reading.digits[i].verdict.digit);
  }
  return right;
}

bool countOther(DigitScore& score, const Reading& reading) {
  const bool unsure = std::ranges::none_of(reading.digits, isSure);
  ++score.others;
  score.othersUnsure += unsure ? 1 : 0;
  return unsure;
}

}  // namespace

DigitScore scoreImages(const Network& network, const LabelledImages& images) {
  requireDigitNetwork(network);
  DigitScore score;
  for (std::size_t i = 0; i < images.size(); ++i) {
    const Image image = images.image(i);
    const Verdict verdict = verdictOf(network.predict(image));
    const Reading reading{std::to_string(verdict.digit), {{verdict, {}, image}}};
    const std::string label = std::to_string(images.labels[i]);
    if (!countNumber(score, label, reading)) {
      score.misses.push_back({i, label, reading});
    }
  }
  return score;
}

DigitScore scoreSamples(const Network& network, std::span<const Sample> samples) {
  requireDigitNetwork(network);
  DigitScore score;
  for (std::size_t i = 0; i < samples.size(); ++i) {
    const Sample& sample = samples[i];
    try {
      const Reading reading = readDigits(network, sample.drawing);
      if (!(sample.isNumber() ? countNumber(score, sample.label, reading)
                              : countOther(score, reading))) {
        score.misses.push_back({i, sample.label, reading});
      }
    } catch (const Error& error) {
      throw Error(sentence("Drawing ", i + 1, ": ", error.what()));
    }
  }
  return score;
}

}  // namespace inkling
