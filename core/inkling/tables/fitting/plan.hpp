#pragma once

#include "inkling/tables/fitting/member.hpp"
#include "inkling/tables/fitting/preparation.hpp"

#include <cstddef>
#include <vector>

namespace inkling {

/// How a Learner spends its time. It follows from the table's shape, never from the clock, so a
/// seed always gives the same model.
struct Plan {
  std::vector<Recipe> recipes;
  std::size_t folds = 0;     // one of these is the validation part
  std::size_t splits = 0;    // how many of the folds get that turn
  std::size_t mostRows = 0;  // more would not fit in memory, or be reached in time
  double work = 0;           // for each member
};

Plan planFor(const Preparation& preparation, std::size_t rows, bool thorough);

}  // namespace inkling
