#include "inkling/tables/fitting/plan.hpp"

#include <algorithm>

namespace inkling {

// The numbers were chosen on 31 public tables, of 32 to 20,000 rows.
Plan planFor(const Preparation& preparation, std::size_t rows, bool thorough) {
  const std::size_t units = rows < 2000 ? 48 : rows < 10'000 ? 64 : 128;
  Plan plan;
  plan.recipes = {{.units = units, .learningRate = 0.01F, .l2 = 0.7F},  // smooth
                  {.units = units,
                   .ramps = true,
                   .learningRate = 0.01F,
                   .weightDecay = rows < 500 ? 0.3F : 0.1F},  // sharp bends
                  {.learningRate = 0.03F, .l2 = 1}};          // linear
  plan.folds = std::max<std::size_t>(8, rows / 4000);
  plan.mostRows = 40'000'000 / (preparation.inputs() + preparation.outputs());
  const std::size_t affordableSplits = std::min<std::size_t>(20'000, plan.mostRows / 4) / rows;
  plan.splits = thorough ? std::clamp<std::size_t>(affordableSplits, 1, 5) : 1;
  plan.work = 1e10;
  return plan;
}

}  // namespace inkling
