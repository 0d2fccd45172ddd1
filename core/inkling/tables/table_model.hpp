#pragma once

#include "inkling/engine/network.hpp"
#include "inkling/tables/fitting/preparation.hpp"

#include <span>
#include <string>
#include <vector>

namespace inkling {

struct RowPrediction {
  float answer = 0;                  // an index into the labels, or the number
  std::vector<float> probabilities;  // one for each label
  std::vector<std::string> notices;
};

/// A network that `fit` made, which takes raw values. See Prediction for whole tables.
class TableModel {
public:
  /// Reads the preparation from the metadata, and throws an Error if it does not suit the network.
  /// The network must outlive this.
  explicit TableModel(const Network& network);

  [[nodiscard]] const Network& network() const { return *network_; }
  [[nodiscard]] const Preparation& preparation() const { return preparation_; }

  /// `texts` are cells as a file would have them. Columns that are not named are gaps.
  [[nodiscard]] RowPrediction predictRow(const std::vector<std::string>& names,
                                         std::span<const std::string> texts) const;

private:
  const Network* network_;
  Preparation preparation_;
};

}  // namespace inkling
