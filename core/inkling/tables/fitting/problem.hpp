#pragma once

#include "inkling/tables/fitting/preparation.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace inkling {

struct FitOptions {
  std::optional<std::string> target = std::nullopt;                // by default the suggested one
  std::optional<Task> task = std::nullopt;                         // by default what suits it
  std::optional<std::vector<std::string>> columns = std::nullopt;  // by default all not ignored
  std::vector<std::pair<std::string, ColumnKind>> kinds = {};      // overrule the table's advice
  std::uint64_t seed = 0;
};

/// What is to be predicted from what. The table must outlive it.
struct Problem {
  /// Throws an Error if the options make no sense for the table, or there is nothing to learn.
  Problem(const Table& table, const FitOptions& options);

  [[nodiscard]] bool classifies() const { return outline.task == Task::classify; }

  Preparation outline;          // names, kinds and formats: nothing that is measured on rows
  std::vector<Source> sources;  // one for each feature
  std::vector<float> answers;   // for each row of the table: its number, or its label's index
  RowList rows;                 // those that have an answer
  std::vector<std::string> notices;
};

}  // namespace inkling
