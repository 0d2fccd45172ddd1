#pragma once

#include <cstddef>
#include <vector>

namespace inkling {

/// Rows as a person sees them, before they are scaled or encoded for a network.
struct Examples {
  std::size_t columns = 0;
  std::size_t classes = 0;     // 0 where the answer is a quantity
  std::vector<float> inputs;   // [row, column]
  std::vector<float> answers;  // a class's index, or the quantity

  [[nodiscard]] std::size_t rows() const { return answers.size(); }
};

}  // namespace inkling
