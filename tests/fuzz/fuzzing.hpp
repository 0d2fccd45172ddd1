#pragma once

#include "inkling/error.hpp"

#include <cstdlib>
#include <optional>

namespace inkling {

/// Stops the fuzzer, which then saves the input.
inline void expect(bool holds) {
  if (!holds) {
    std::abort();
  }
}

/// The result, or nothing if the input was refused. Any other exception is a find.
template <class Work>
auto unlessRefused(const Work& work) -> std::optional<decltype(work())> {
  try {
    return work();
  } catch (const Error&) {
    return std::nullopt;
  }
}

}  // namespace inkling
