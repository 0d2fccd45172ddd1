#include "digits.hpp"
#include "inkling/digits/scoring/score.hpp"
#include "inkling/error.hpp"
#include "inkling/files/disk.hpp"
#include "inkling/files/model_file.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <iomanip>
#include <iostream>

namespace inkling::cli {
namespace {

// A Braille character serves as 2×4 pixels.
constexpr std::size_t pictureColumns = imageSide / 2;
constexpr std::size_t pictureLines = imageSide / 4;
constexpr std::size_t picturesAcross = 5;

std::string pictureLine(const Image& image, std::size_t line) {
  constexpr std::array<unsigned, 8> dotBits{0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80};
  std::string text;
  for (std::size_t column = 0; column < pictureColumns; ++column) {
    unsigned dots = 0;
    for (std::size_t dot = 0; dot < dotBits.size(); ++dot) {
      const float ink = image.at((line * 4 + dot / 2) * imageSide + column * 2 + dot % 2);
      dots |= ink > 0.5F ? dotBits.at(dot) : 0;
    }
    // U+2800 + dots, in UTF-8.
    text += {'\xe2', static_cast<char>(0xa0 | dots >> 6), static_cast<char>(0x80 | (dots & 0x3f))};
  }
  return text;
}

std::size_t picturesIn(const Miss& miss) {
  return std::clamp<std::size_t>(miss.reading.digits.size(), 1, picturesAcross);
}

void printSideBySide(std::span<const Miss> misses) {
  std::cout << '\n';
  for (const Miss& miss : misses) {
    std::string caption = sentence("#", miss.index + 1, " ", miss.label, " as ");
    for (const ReadDigit& digit : miss.reading.digits) {
      caption += sentence(digit.verdict.digit, digit.verdict.sure ? "" : "?");
    }
    std::cout << std::left << std::setw(static_cast<int>(picturesIn(miss) * pictureColumns))
              << caption << "  ";
  }
  std::cout << '\n';
  for (std::size_t line = 0; line < pictureLines; ++line) {
    for (const Miss& miss : misses) {
      const std::vector<ReadDigit>& digits = miss.reading.digits;
      for (std::size_t i = 0; i < picturesIn(miss); ++i) {
        std::cout << pictureLine(digits.empty() ? Image{} : digits[i].image, line);
      }
      std::cout << "  ";
    }
    std::cout << '\n';
  }
}

void printMisses(std::span<const Miss> all, std::size_t most) {
  std::span<const Miss> misses = all.first(std::min(most, all.size()));
  if (!misses.empty()) {
    std::cout << "\nMisses, " << misses.size() << " of " << all.size() << " (? is not sure)\n";
  }
  while (!misses.empty()) {
    std::size_t count = 0;
    for (std::size_t room = picturesAcross;
         count < misses.size() && picturesIn(misses[count]) <= room; ++count) {
      room -= picturesIn(misses[count]);
    }
    printSideBySide(misses.first(count));
    misses = misses.subspan(count);
  }
}

void printShare(const char* name, std::size_t count, std::size_t total) {
  if (total > 0) {
    std::cout << std::left << std::setw(22) << name << std::right << std::setw(6) << std::fixed
              << std::setprecision(2)
              << 100 * static_cast<double>(count) / static_cast<double>(total) << "%  (" << count
              << " of " << total << ")\n";
  }
}

void printConfusion(const DigitScore& score) {
  std::cout << "\nConfusion matrix (a row for each digit written, a column for each read)\n ";
  for (std::size_t read = 0; read < digitCount; ++read) {
    std::cout << std::right << std::setw(7) << read;
  }
  for (std::size_t written = 0; written < digitCount; ++written) {
    std::cout << '\n' << written;
    for (const std::size_t count : score.confusion.at(written)) {
      std::cout << std::setw(7) << (count == 0 ? "." : std::to_string(count));
    }
  }
  std::cout << '\n';
}

DigitScore scoreData(const Network& network, const ScoreDigitsOptions& options) {
  if (std::filesystem::is_directory(options.data)) {
    if (options.numberLength > 0) {
      throw Error("--numbers needs a file of strokes, not MNIST's images.");
    }
    return scoreImages(network, loadMnist(options.data, MnistPart::test));
  }
  const std::vector<std::uint8_t> file = readFile(options.data);
  std::vector<Sample> samples = readSamples(std::string(file.begin(), file.end()));
  if (options.numberLength > 0) {
    Random random(1);
    samples = composeNumbers(samples, options.numberLength, random);
  }
  return scoreSamples(network, samples);
}

}  // namespace

void scoreDigits(const ScoreDigitsOptions& options) {
  const DigitScore score = scoreData(loadModel(readFile(options.model)), options);
  printShare("Accuracy", score.right, score.numbers);
  printShare("Sure", score.sure, score.numbers);
  printShare("Sure but wrong", score.sureButWrong, score.numbers);
  if (score.wrongLength > 0) {
    printShare("Wrong count of digits", score.wrongLength, score.numbers);
  }
  printShare("Non-digits not sure", score.othersUnsure, score.others);
  if (score.numbers > 0) {
    printConfusion(score);
  }
  printMisses(score.misses, options.misses);
}

}  // namespace inkling::cli
