#include "inkling/digits/mnist.hpp"

#include "inkling/digits/idx.hpp"
#include "inkling/error.hpp"
#include "inkling/files/disk.hpp"

#include <algorithm>
#include <filesystem>

namespace inkling {
namespace {

/// Copies of MNIST spell its names in two ways: train-images-idx3-ubyte and
/// train-images.idx3-ubyte.
std::string findFile(const std::string& folder, const std::string& stem, const char* ending) {
  for (const char* separator : {"-", "."}) {
    const auto path = std::filesystem::path(folder) / sentence(stem, separator, ending);
    if (std::filesystem::is_regular_file(path)) {
      return path.string();
    }
  }
  throw Error(sentence("There is no file ", stem, "-", ending, " in ", folder,
                       ". Name a folder that holds MNIST's IDX files, unpacked."));
}

}  // namespace

Image LabelledImages::image(std::size_t index) const {
  Image result;
  std::ranges::transform(std::span(pixels).subspan(index * imageSize, imageSize), result.begin(),
                         [](std::uint8_t byte) { return static_cast<float>(byte) / 255; });
  return result;
}

LabelledImages LabelledImages::splitOff(std::size_t count) {
  if (count >= size()) {
    throw Error(sentence("Cannot hold out ", count, " of ", size(), " images."));
  }
  const auto cut = [](std::vector<std::uint8_t>& bytes, std::size_t length) {
    const auto tail = std::span(bytes).last(length);
    std::vector<std::uint8_t> removed(tail.begin(), tail.end());
    bytes.resize(bytes.size() - length);
    return removed;
  };
  return {.pixels = cut(pixels, count * imageSize), .labels = cut(labels, count)};
}

LabelledImages readLabelledImages(std::span<const std::uint8_t> imageFile,
                                  std::span<const std::uint8_t> labelFile) {
  const IdxArray images = readIdx(imageFile);
  const IdxArray labels = readIdx(labelFile);
  const std::size_t count = images.dimensions[0];
  if (images.dimensions != std::vector{count, imageSide, imageSide}) {
    throw Error("The image file does not hold images of 28 by 28 pixels.");
  }
  if (labels.dimensions != std::vector{count}) {
    throw Error(sentence("The label file does not hold one label for each of ", count, " images."));
  }
  const auto wrong =
      std::ranges::find_if(labels.values, [](std::uint8_t label) { return label >= digitCount; });
  if (wrong != labels.values.end()) {
    throw Error(sentence("Label ", wrong - labels.values.begin() + 1, " is ", *wrong,
                         ", which is not a digit."));
  }
  return {.pixels = {images.values.begin(), images.values.end()},
          .labels = {labels.values.begin(), labels.values.end()}};
}

LabelledImages loadMnist(const std::string& folder, MnistPart part) {
  const std::string prefix = part == MnistPart::train ? "train" : "t10k";
  const std::string imagePath = findFile(folder, prefix + "-images", "idx3-ubyte");
  const std::string labelPath = findFile(folder, prefix + "-labels", "idx1-ubyte");
  try {
    return readLabelledImages(readFile(imagePath), readFile(labelPath));
  } catch (const Error& error) {
    throw Error(sentence("Cannot read ", imagePath, " with its labels. ", error.what()));
  }
}

}  // namespace inkling
