#include "inkling/engine/dataset.hpp"

#include "inkling/engine/buffer.hpp"
#include "inkling/engine/parallel.hpp"
#include "inkling/error.hpp"
#include "inkling/kernels/rows.hpp"

#include <algorithm>
#include <cmath>

namespace inkling {
namespace {

std::size_t widthOf(std::size_t values, std::size_t rows, const char* name) {
  if (rows == 0) {
    throw Error("rows must be a whole number of at least 1.");
  }
  if (values == 0 || values % rows != 0) {
    throw Error(
        sentence(name, " has ", values, " values, which do not divide into ", rows, " rows."));
  }
  return values / rows;
}

}  // namespace

Dataset::Dataset(std::size_t rows, std::vector<float> inputs, std::vector<float> targets)
    : inputSize_(widthOf(inputs.size(), rows, "inputs")),
      targetSize_(widthOf(targets.size(), rows, "targets")),
      floats_(std::move(inputs)),
      targets_(std::move(targets)) {
  requireFinite(floats_, inputSize_, "inputs");
  requireFinite(targets_, targetSize_, "targets");
}

Dataset::Dataset(std::size_t rows, std::vector<std::uint8_t> inputs, std::vector<float> targets,
                 ByteScaling scaling)
    : inputSize_(widthOf(inputs.size(), rows, "inputs")),
      targetSize_(widthOf(targets.size(), rows, "targets")),
      bytes_(std::move(inputs)),
      scaling_(scaling),
      targets_(std::move(targets)) {
  if (!std::isfinite(255 * scaling.scale + scaling.offset)) {
    throw Error("scale and offset must turn every byte into a finite number.");
  }
  requireFinite(targets_, targetSize_, "targets");
}

void Dataset::gather(std::span<const std::uint32_t> rows, float* inputs, float* targets) const {
  parallelFor(rows.size(), 8 * inputSize_, [&](std::size_t begin, std::size_t end, std::size_t) {
    const auto some = rows.subspan(begin, end - begin);
    gatherRows(targets_.data(), some, targetSize_, targets + begin * targetSize_);
    if (bytes_.empty()) {
      prefetchRows(floats_.data(), some, inputSize_ * sizeof(float));
      gatherRows(floats_.data(), some, inputSize_, inputs + begin * inputSize_);
      return;
    }
    prefetchRows(bytes_.data(), some, inputSize_);
    for (std::size_t i = begin; i < end; ++i) {
      expandBytes(&bytes_[rows[i] * inputSize_], inputSize_, scaling_.scale, scaling_.offset,
                  inputs + i * inputSize_);
    }
  });
}

void requireFinite(std::span<const float> values, std::size_t columns, const char* name,
                   std::size_t rowsBefore) {
  if (allFinite(values.data(), values.size())) {
    return;
  }
  const auto bad = std::ranges::find_if(values, [](float value) { return !std::isfinite(value); });
  const auto index = static_cast<std::size_t>(bad - values.begin());
  throw Error(sentence(name, " has ", std::isnan(*bad) ? "NaN" : "an infinite value", " at row ",
                       rowsBefore + index / columns + 1, ", column ", index % columns + 1,
                       " (counting from 1), where a finite number is expected."));
}

void requireRow(std::span<const float> values, std::size_t size, const char* name) {
  if (values.size() != size) {
    throw Error(sentence(name, " must hold ", size, " values, but has ", values.size(), "."));
  }
  requireFinite(values, size, name);
}

}  // namespace inkling
