#pragma once

#include "inkling/digits/image.hpp"

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace inkling {

struct LabelledImages {
  std::vector<std::uint8_t> pixels;  // [image, 28, 28], from 0 for paper to 255 for ink
  std::vector<std::uint8_t> labels;

  [[nodiscard]] std::size_t size() const { return labels.size(); }
  [[nodiscard]] Image image(std::size_t index) const;
  /// Removes the last `count` images and returns them.
  LabelledImages splitOff(std::size_t count);
};

/// From the bytes of two IDX files. Refuses anything but 28×28 images with one digit for each.
LabelledImages readLabelledImages(std::span<const std::uint8_t> imageFile,
                                  std::span<const std::uint8_t> labelFile);

enum class MnistPart : std::uint8_t { train, test };

/// From a folder that holds MNIST's unpacked files under their usual names.
LabelledImages loadMnist(const std::string& folder, MnistPart part);

}  // namespace inkling
