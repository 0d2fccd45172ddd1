#pragma once

#include "inkling/engine/network.hpp"
#include "inkling/tables/fitting/preparation.hpp"

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace inkling {

/// Turns a table's rows into a network's inputs. What it is given must outlive it.
class Encoder {
public:
  Encoder(const Preparation& preparation, std::span<const Source> sources);

  /// Row by row, with or without the ramps.
  [[nodiscard]] std::vector<float> encode(std::span<const std::uint32_t> rows,
                                          bool withRamps = true) const;
  /// The network's outputs for the rows.
  [[nodiscard]] std::vector<float> predict(const Network& network,
                                           std::span<const std::uint32_t> rows) const;

  /// Whether a category's label, by its code in the source, has an input of its own.
  [[nodiscard]] bool knows(std::size_t feature, std::size_t code) const {
    return slots_[feature][code] < preparation_->features[feature].labels.size();
  }

private:
  const Preparation* preparation_;
  std::span<const Source> sources_;
  std::vector<InputPlace> places_;
  std::vector<std::vector<std::size_t>> slots_;  // [feature][code]: which of its inputs to set
};

}  // namespace inkling
