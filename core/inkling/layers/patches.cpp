#include "inkling/layers/patches.hpp"

#include "inkling/engine/parallel.hpp"
#include "inkling/kernels/rows.hpp"

#include <algorithm>

namespace inkling {
namespace {

constexpr std::size_t placesPerGroup = 512;
constexpr std::size_t patchesAtOnce = 64;  // on the way back

Shape pad(Shape image, std::size_t border) {
  return {image.height + border, image.width + border, image.channels};
}

}  // namespace

Patches::Patches(Shape image, std::size_t kernel, Padding padding)
    : image_(image),
      padded_(pad(image, padding == Padding::same ? kernel - 1 : 0)),
      kernel_(kernel),
      groupSize_(std::max<std::size_t>(1, placesPerGroup / padded_.positions())) {}

Shape Patches::output(std::size_t filters) const {
  return {padded_.height - kernel_ + 1, padded_.width - kernel_ + 1, filters};
}

std::size_t Patches::corner() const {
  const std::size_t border = (padded_.width - image_.width) / 2;
  return border * (padded_.width + 1) * image_.channels;
}

void Patches::prepare(Memory& memory, bool backward) const {
  const std::size_t paddedSize = padded_ == image_ ? 0 : paddedGroupSize();
  makeRoom(memory.values, threadCount(), paddedSize);  // its borders stay zero
  if (backward) {
    makeRoom(memory.scratch, threadCount(), paddedSize + patchesAtOnce * patchSize());
  }
  if (!memory.offsets.empty()) {
    return;
  }
  // Where each value lies within a patch, and then where each patch of a group starts.
  memory.offsets.reserve(patchSize() + groupSize_ * places());
  const auto addGrid = [&](std::size_t first, Shape grid) {
    for (std::size_t y = 0; y < grid.height; ++y) {
      for (std::size_t x = 0; x < grid.width; ++x) {
        for (std::size_t c = 0; c < grid.channels; ++c) {
          const std::size_t offset = first + (y * padded_.width + x) * padded_.channels + c;
          memory.offsets.push_back(static_cast<std::uint32_t>(offset));
        }
      }
    }
  };
  addGrid(0, {kernel_, kernel_, image_.channels});
  for (std::size_t image = 0; image < groupSize_; ++image) {
    addGrid(image * padded_.size(), output(1));
  }
}

Matrix Patches::of(const float* images, std::size_t count, Memory& memory, std::size_t part) const {
  if (padded_ != image_) {
    float* padded = memory.values.data() + part * paddedGroupSize();
    const std::size_t line = image_.width * image_.channels;
    for (std::size_t i = 0; i < count; ++i) {
      copyRows(images + i * image_.size(), line, image_.height, line,
               padded + i * padded_.size() + corner(), padded_.width * padded_.channels);
    }
    images = padded;
  }
  return {.data = images,
          .rows = count * places(),
          .columns = patchSize(),
          .rowOffsets = memory.offsets.data() + patchSize(),
          .columnOffsets = memory.offsets.data()};
}

void Patches::sendBack(const Matrix& delta, const Matrix& weights, float* imageError,
                       Memory& memory, std::size_t part) const {
  const std::size_t count = delta.rows / places();
  const std::size_t paddedSize = padded_ == image_ ? 0 : paddedGroupSize();
  float* patchErrors = memory.scratch.data() + part * (patchesAtOnce * patchSize() + paddedSize);
  float* sums = padded_ == image_ ? imageError : patchErrors + patchesAtOnce * patchSize();
  std::fill_n(sums, count * padded_.size(), 0.0F);

  const std::size_t paddedLine = padded_.width * padded_.channels;
  const std::size_t patchLine = kernel_ * image_.channels;
  const std::uint32_t* starts = memory.offsets.data() + patchSize();
  for (std::size_t first = 0; first < delta.rows; first += patchesAtOnce) {
    const Matrix some{delta.data + first * delta.columns,
                      std::min(patchesAtOnce, delta.rows - first), delta.columns};
    multiply(some, weights.transposed(), nullptr, patchErrors);
    for (std::size_t y = 0; y < kernel_; ++y) {
      addRowsAt(patchErrors + y * patchLine, patchSize(), some.rows, patchLine,
                sums + y * paddedLine, starts + first);
    }
  }

  if (padded_ != image_) {
    const std::size_t line = image_.width * image_.channels;
    for (std::size_t i = 0; i < count; ++i) {
      copyRows(sums + i * padded_.size() + corner(), paddedLine, image_.height, line,
               imageError + i * image_.size(), line);
    }
  }
}

}  // namespace inkling
