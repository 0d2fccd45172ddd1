#include "inkling/tables/fitting/plan.hpp"

#include <algorithm>

namespace inkling {

Plan planFor(const Preparation& preparation, std::size_t rows, bool thorough) {
  const std::size_t units = rows < 2000 ? 32 : rows < 10'000 ? 64 : 128;
  Plan plan;
  plan.recipes = {{.units = units, .learningRate = 0.01F, .weightDecay = 0.1F},
                  {.units = units, .ramps = true, .learningRate = 0.01F, .weightDecay = 0.1F},
                  {.learningRate = 0.03F, .l2 = 1}};
  plan.folds = std::max<std::size_t>(5, rows / 4000);
  plan.splits = thorough ? std::clamp<std::size_t>(20'000 / rows, 1, 5) : 1;
  plan.mostRows = 40'000'000 / (preparation.inputs() + preparation.outputs());
  plan.work = 1e10;
  return plan;
}

}  // namespace inkling
