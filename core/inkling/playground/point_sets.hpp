#pragma once

#include "inkling/playground/examples.hpp"

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace inkling {

/// Makes the set of this name, such as "spiral". `noise`, from 0 to 1, blurs the positions of a
/// classification and the answers of a regression.
Examples makePointSet(std::string_view name, std::size_t rows, float noise, std::uint64_t seed);

}  // namespace inkling
