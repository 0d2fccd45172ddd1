#pragma once

#include "inkling/engine/random.hpp"
#include "inkling/tables/fitting/problem.hpp"

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace inkling {

struct Split {
  RowList training;
  RowList heldOut;
};

/// Deals rows into folds that each get their share of every class, or of high and low values.
/// Identical rows stay together, since a row that was trained on is no test.
class Splitter {
public:
  explicit Splitter(const Problem& problem);

  /// Whether the columns allow so few different rows that repeats are bound to happen. Those are
  /// separate observations, and holding them all out together would test only the unseen.
  [[nodiscard]] bool repeatsAreChance() const { return repeatsAreChance_; }
  [[nodiscard]] std::size_t distinctRows() const { return distinctRows_; }

  /// The first `wanted` of `folds` splits, less any with an empty side. Every list is in rising
  /// order.
  [[nodiscard]] std::vector<Split> split(const RowList& rows, std::size_t folds, std::size_t wanted,
                                         Random& random) const;

private:
  const Problem* problem_;
  std::vector<std::uint64_t> hashes_;  // for each row of the table
  bool repeatsAreChance_ = false;
  std::size_t distinctRows_ = 0;
};

/// At most `count` of the rows, drawn at random and left in their order.
RowList sampleOf(const RowList& rows, std::size_t count, Random& random);

}  // namespace inkling
