#pragma once

#include "inkling/engine/network.hpp"
#include "inkling/tables/fitting/encoder.hpp"
#include "inkling/tables/fitting/scoring.hpp"

#include <cstddef>
#include <vector>

namespace inkling {

/// Predicts some rows again and again, each time with one column shuffled among them.
///
/// Only that column's part of the first layer's sums is worked out anew, or the time would grow
/// with the square of a table's width.
class ColumnShuffler {
public:
  /// The network comes from `merge`. Rows are sampled or repeated to take about `work`
  /// multiplications in all.
  ColumnShuffler(const Network& network, const Encoder& encoder, const RowList& rows, double work,
                 Random& random);

  void scoreUnshuffled(Scorecard& card) const { score(sums_, card); }
  void scoreShuffled(const Feature& feature, InputPlace place, Scorecard& card) const;

private:
  void score(std::vector<float> sums, Scorecard& card) const;

  Network firstLayer_;  // without its activation
  Network laterLayers_;
  RowList rows_;
  RowList partners_;           // for each of rows_, the index of the one whose value it gets
  std::vector<float> inputs_;  // [rows, inputs]
  std::vector<float> sums_;    // [rows, units]
};

}  // namespace inkling
