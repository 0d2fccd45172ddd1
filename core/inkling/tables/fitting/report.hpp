#pragma once

#include "inkling/tables/fitting/scoring.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace inkling {

struct ColumnScore {
  std::string name;
  double value = 0;
};

/// How well the target can be predicted. Every figure comes from rows that were held out.
struct FitReport {
  double score = 0;       // accuracy, or R²
  double baseline = 0;    // the score of always giving the usual answer
  float usualAnswer = 0;  // the commonest class's index, or the mean
  std::size_t folds = 0;
  std::size_t rowsUsed = 0;
  std::size_t rowsScored = 0;
  std::size_t rowsWithoutTarget = 0;

  std::vector<std::uint32_t> confusion;  // [actual, predicted]
  double meanError = 0;                  // of a regression, as are these samples
  std::vector<float> actual;
  std::vector<float> predicted;

  std::vector<ColumnScore> importances;  // the fall in score when shuffled; the greatest first
  std::optional<ColumnScore> giveaway;   // a column that nearly settles it, and its score alone
  std::vector<std::string> notices;
};

/// What testing on held-out rows has shown so far.
struct Findings {
  explicit Findings(const Problem& problem)
      : unshuffled(problem), shuffled(problem.sources.size(), unshuffled) {}

  RowList rows;
  std::vector<float> answers;
  Scorecard unshuffled;
  std::vector<Scorecard> shuffled;  // for each feature, on the same rows as `unshuffled`
};

FitReport reportOf(const Problem& problem, const Splitter& splitter, std::span<const Split> splits,
                   const Findings& findings, Random& random);

}  // namespace inkling
