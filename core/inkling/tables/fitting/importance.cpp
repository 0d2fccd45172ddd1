#include "inkling/tables/fitting/importance.hpp"

#include <algorithm>
#include <numeric>

namespace inkling {
namespace {

/// The dense layers from `first` up to `end` as a network of their own, without the last
/// activation.
Network partOf(const Network& whole, std::size_t first, std::size_t end) {
  const auto& layers = whole.architecture().layers;
  Architecture architecture{{whole.layer(first).input().size()},
                            {layers.begin() + first, layers.begin() + end}};
  architecture.layers.back().activation = Activation::linear;
  Network part(std::move(architecture));
  for (std::size_t i = 0; i < part.parameters().size(); ++i) {
    part.setValues(part.parameters()[i].name, whole.values(whole.parameters()[2 * first + i].name));
  }
  return part;
}

}  // namespace

ColumnShuffler::ColumnShuffler(const Network& network, const Encoder& encoder, const RowList& rows,
                               double work, Random& random)
    : firstLayer_(partOf(network, 0, 1)), laterLayers_(partOf(network, 1, network.layerCount())) {
  const auto affordable = work / static_cast<double>(laterLayers_.values().size());
  const auto wanted = static_cast<std::size_t>(std::clamp(affordable, 20.0, 2000.0));
  const RowList sample = sampleOf(rows, wanted, random);
  constexpr std::size_t mostRepeats = 4;
  for (std::size_t i = 0; i < std::min(wanted / sample.size(), mostRepeats); ++i) {
    rows_.insert(rows_.end(), sample.begin(), sample.end());
  }
  partners_.resize(rows_.size());
  std::iota(partners_.begin(), partners_.end(), 0U);
  random.shuffle(partners_);
  inputs_ = encoder.encode(rows_);
  sums_ = firstLayer_.predict(inputs_);
}

void ColumnShuffler::scoreShuffled(const Feature& feature, InputPlace place,
                                   Scorecard& card) const {
  const std::size_t width = firstLayer_.inputSize();
  const std::size_t units = firstLayer_.outputSize();
  const std::span<const float> weights = firstLayer_.values();  // [inputs, units]
  std::vector<float> sums = sums_;
  for (std::size_t i = 0; i < feature.plainInputs() + feature.ramps(); ++i) {
    const std::size_t input =
        i < feature.plainInputs() ? place.plain + i : place.ramps + i - feature.plainInputs();
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      const float change = inputs_[partners_[row] * width + input] - inputs_[row * width + input];
      if (change != 0) {
        for (std::size_t unit = 0; unit < units; ++unit) {
          sums[row * units + unit] += change * weights[input * units + unit];
        }
      }
    }
  }
  score(std::move(sums), card);
}

void ColumnShuffler::score(std::vector<float> sums, Scorecard& card) const {
  for (float& sum : sums) {
    sum = std::max(sum, 0.0F);
  }
  card.add(rows_, answersOf(laterLayers_.predict(sums), laterLayers_.outputSize()));
}

}  // namespace inkling
