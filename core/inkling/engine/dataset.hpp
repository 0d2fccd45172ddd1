#pragma once

#include "inkling/engine/buffer.hpp"
#include "inkling/error.hpp"

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace inkling {

/// A byte stands for the input byte · scale + offset.
struct ByteScaling {
  float scale = 1;
  float offset = 0;
};

/// Rows of inputs and their targets, flat. Refuses lengths that do not fit and values that are not
/// finite.
class Dataset {
public:
  Dataset(std::size_t rows, std::vector<float> inputs, std::vector<float> targets);
  /// Bytes stay bytes, a quarter of the memory, and become floats one batch at a time.
  Dataset(std::size_t rows, std::vector<std::uint8_t> inputs, std::vector<float> targets,
          ByteScaling scaling);

  [[nodiscard]] std::size_t rows() const { return targets_.size() / targetSize_; }
  [[nodiscard]] std::size_t inputSize() const { return inputSize_; }
  [[nodiscard]] std::size_t targetSize() const { return targetSize_; }
  [[nodiscard]] std::span<const float> targets() const { return targets_; }

  /// Writes the chosen rows one after another.
  void gather(std::span<const std::uint32_t> rows, float* inputs, float* targets) const;

private:
  std::size_t inputSize_;
  std::size_t targetSize_;
  std::vector<float> floats_;
  std::vector<std::uint8_t> bytes_;
  ByteScaling scaling_;
  std::vector<float> targets_;
};

/// A row of `classes` targets for each label: `high` at the label and `low` elsewhere.
template <class Labels>
std::vector<float> oneHot(const Labels& labels, std::size_t classes, float low = 0,
                          float high = 1) {
  std::vector<float> targets(checkedSize(labels.size(), classes), low);
  for (std::size_t row = 0; row < labels.size(); ++row) {
    const auto label = static_cast<double>(labels[row]);
    if (!(label >= 0 && label < static_cast<double>(classes)) || label != std::floor(label)) {
      throw Error(
          sentence("labels[", row, "] must be a whole number from 0 to ", classes - 1, "."));
    }
    targets[row * classes + static_cast<std::size_t>(label)] = high;
  }
  return targets;
}

/// Throws an Error with the row and column, counted from 1, of the first NaN or infinity.
void requireFinite(std::span<const float> values, std::size_t columns, const char* name,
                   std::size_t rowsBefore = 0);

/// Throws unless there are exactly `size` values, all finite.
void requireRow(std::span<const float> values, std::size_t size, const char* name);

}  // namespace inkling
