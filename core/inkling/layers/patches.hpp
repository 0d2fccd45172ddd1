#pragma once

#include "inkling/engine/architecture.hpp"
#include "inkling/kernels/product.hpp"
#include "inkling/layers/layer.hpp"

#include <cstddef>

namespace inkling {

/// Shows images as a matrix with one row for each place where a kernel fits, holding the pixels
/// under it. Images are taken a small group at a time, which stays in the cache. `part` says which
/// thread's stretch of the memory to use.
class Patches {
public:
  Patches(Shape image, std::size_t kernel, Padding padding);

  /// Where the kernel fits, with `filters` channels.
  [[nodiscard]] Shape output(std::size_t filters) const;
  [[nodiscard]] std::size_t patchSize() const { return kernel_ * kernel_ * image_.channels; }
  [[nodiscard]] std::size_t groupSize() const { return groupSize_; }

  void prepare(Memory& memory, bool backward) const;

  /// [count × places, patchSize]
  Matrix of(const float* images, std::size_t count, Memory& memory, std::size_t part) const;

  /// Sets the images' error: each patch's, delta · weightsᵀ, is added where that patch came from.
  void sendBack(const Matrix& delta, const Matrix& weights, float* imageError, Memory& memory,
                std::size_t part) const;

private:
  [[nodiscard]] std::size_t places() const { return output(1).size(); }
  [[nodiscard]] std::size_t paddedGroupSize() const { return groupSize_ * padded_.size(); }
  /// Where an image's first pixel lies within its padding.
  [[nodiscard]] std::size_t corner() const;

  Shape image_;
  Shape padded_;
  std::size_t kernel_;
  std::size_t groupSize_;
};

}  // namespace inkling
