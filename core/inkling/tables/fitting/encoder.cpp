#include "inkling/tables/fitting/encoder.hpp"

#include <algorithm>
#include <cmath>

namespace inkling {
namespace {

/// Far values are drawn in, so that one outlier cannot throw the network off.
float scaled(float value, const Feature& feature) {
  constexpr double linearUpTo = 4;
  const double distance = (static_cast<double>(value) - feature.typical) / feature.scale;
  const double excess = std::abs(distance) - linearUpTo;
  if (excess <= 0) {
    return static_cast<float>(distance);
  }
  const double drawnIn = std::min(linearUpTo + std::log(1 + excess), 2 * linearUpTo);
  return static_cast<float>(std::copysign(drawnIn, distance));
}

void encodeNumber(float value, const Feature& feature, float* plain, float* ramps) {
  if (std::isnan(value)) {
    if (feature.marksGaps) {
      plain[1] = 1;
    }
    return;
  }
  plain[0] = value == feature.typical ? 0 : scaled(value, feature);
  for (std::size_t i = 0; ramps != nullptr && i < feature.ramps(); ++i) {
    // Each ramp is 0 at the typical value, like the number itself.
    const float low = feature.knots[i];
    const float high = feature.knots[i + 1];
    const double rise =
        static_cast<double>(std::clamp(value, low, high)) - std::clamp(feature.typical, low, high);
    ramps[i] = static_cast<float>(rise / (static_cast<double>(high) - low));
  }
}

void encodeCategory(std::int32_t code, const Feature& feature, std::span<const std::size_t> slots,
                    float* plain) {
  if (code == Categories::gap) {
    if (feature.marksGaps) {
      plain[feature.plainInputs() - 1] = 1;
    }
    return;
  }
  const std::size_t rare = feature.labels.size();
  const std::size_t slot = code >= 0 ? slots[static_cast<std::size_t>(code)] : rare;
  if (slot < rare || feature.poolsRare) {
    plain[slot] = 1;
  }
}

}  // namespace

Encoder::Encoder(const Preparation& preparation, std::span<const Source> sources)
    : preparation_(&preparation),
      sources_(sources),
      places_(preparation.places()),
      slots_(sources.size()) {
  for (std::size_t i = 0; i < sources.size(); ++i) {
    const std::vector<std::string>& keys = preparation.features[i].keys;
    for (const std::string& key : sources[i].categories.keys) {
      slots_[i].push_back(static_cast<std::size_t>(std::ranges::find(keys, key) - keys.begin()));
    }
  }
}

std::vector<float> Encoder::encode(std::span<const std::uint32_t> rows, bool withRamps) const {
  const std::size_t width = withRamps ? preparation_->inputs() : preparation_->plainInputs();
  std::vector<float> inputs(checkedSize(rows.size(), width));

  // Cells lie by column and inputs by row. A few rows at a time keep both in the cache.
  constexpr std::size_t rowsAtOnce = 64;
  for (std::size_t first = 0; first < rows.size(); first += rowsAtOnce) {
    const std::size_t end = std::min(first + rowsAtOnce, rows.size());
    for (std::size_t i = 0; i < sources_.size(); ++i) {
      const Feature& feature = preparation_->features[i];
      const Source& source = sources_[i];
      for (std::size_t at = first; at < end; ++at) {
        float* row = inputs.data() + at * width;
        if (feature.isNumber) {
          encodeNumber(source.view.number(source.view.cell(rows[at])), feature,
                       row + places_[i].plain, withRamps ? row + places_[i].ramps : nullptr);
        } else {
          encodeCategory(source.categories.codes[rows[at]], feature, slots_[i],
                         row + places_[i].plain);
        }
      }
    }
  }
  return inputs;
}

std::vector<float> Encoder::predict(const Network& network,
                                    std::span<const std::uint32_t> rows) const {
  const std::size_t rowsAtOnce = 1 + (std::size_t{1} << 18) / network.inputSize();
  std::vector<float> outputs;
  while (!rows.empty()) {
    const std::size_t count = std::min(rows.size(), rowsAtOnce);
    const std::vector<float> more = network.predict(encode(rows.first(count)));
    outputs.insert(outputs.end(), more.begin(), more.end());
    rows = rows.subspan(count);
  }
  return outputs;
}

}  // namespace inkling
