#pragma once

#include "inkling/tables/fitting/preparation.hpp"

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace inkling {

/// Where a model's features are in another table.
struct LineUp {
  std::vector<std::size_t> positions;  // for each feature, its position in the file
  bool byName = false;
  bool headerIsData = false;  // a row of labels alone can pass for a header
};

/// By name where the table has the names, and else by order. Throws an Error that says which
/// columns are missing.
LineUp lineUp(const Preparation& preparation, const Table& table);

/// For each feature, the index of its name: the same, or the same but for case and spacing.
std::vector<std::optional<std::size_t>> findFeatures(const Preparation& preparation,
                                                     std::span<const std::string> names);

/// The names of the features that `findFeatures` did not find.
std::vector<std::string> absentNames(const Preparation& preparation,
                                     std::span<const std::optional<std::size_t>> found);

/// The features' columns, read in the training table's formats unless this table proves that it
/// has another decimal mark.
std::vector<Source> sourcesOf(const Preparation& preparation, const Table& table,
                              const LineUp& lineUp);

/// Whether a number lies so far outside what training saw that the model can only guess.
bool isFarOutside(float value, const Feature& feature);

}  // namespace inkling
