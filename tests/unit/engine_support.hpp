#pragma once

#include "inkling/engine/parallel.hpp"
#include "inkling/engine/random.hpp"

#include <catch2/catch_test_macros.hpp>

#include <cmath>
#include <cstddef>
#include <span>
#include <vector>

namespace inkling::testing {

/// From -1 to 1, and zero but for about `density` of them. Exactly as long as asked, so that the
/// address sanitizer sees a kernel that strays.
inline std::vector<float> randomValues(Random& random, std::size_t count, float density = 1) {
  std::vector<float> values(count);
  for (float& value : values) {
    value = random.chance(density) ? random.uniform(-1, 1) : 0;
  }
  return values;
}

template <class Actual, class Expected>
void requireClose(const Actual& actual, const Expected& expected, double tolerance) {
  REQUIRE(actual.size() == expected.size());
  for (std::size_t i = 0; i < actual.size(); ++i) {
    if (!(std::abs(static_cast<double>(actual[i]) - expected[i]) <= tolerance)) {
      FAIL("At " << i << ": " << actual[i] << " is not within " << tolerance << " of "
                 << expected[i]);
    }
  }
}

/// Uses this many threads until the end of the scope.
class Threads {
public:
  explicit Threads(std::size_t count) { setThreadCount(count); }
  Threads(const Threads&) = delete;
  Threads& operator=(const Threads&) = delete;
  ~Threads() { setThreadCount(1); }
};

}  // namespace inkling::testing
