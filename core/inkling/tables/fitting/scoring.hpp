#pragma once

#include "inkling/tables/fitting/splitter.hpp"

#include <cstddef>
#include <span>
#include <vector>

namespace inkling {

/// The answer in each row of a network's outputs: the likeliest class's index, or the number.
std::vector<float> answersOf(std::span<const float> outputs, std::size_t outputSize);

/// Adds up answers, and says how good they were.
class Scorecard {
public:
  explicit Scorecard(const Problem& problem) : problem_(&problem) {}

  void add(const RowList& rows, std::span<const float> answers);
  /// Accuracy, or R².
  [[nodiscard]] double score() const;

private:
  const Problem* problem_;
  double count_ = 0;
  double misses_ = 0;  // wrong classes, or the sum of squared errors
  double mean_ = 0;
  double spread_ = 0;  // Σ (actual − mean)²
};

/// The commonest class's index, or the mean.
float usualAnswer(const Problem& problem, std::span<const std::uint32_t> rows);

/// The score of one feature alone: each held-out row gets the usual answer of the training rows
/// that are nearest to it in that column.
double scoreAlone(const Problem& problem, std::size_t feature, std::span<const Split> splits,
                  Random& random);

}  // namespace inkling
