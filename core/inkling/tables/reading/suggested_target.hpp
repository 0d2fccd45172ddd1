#pragma once

#include "inkling/tables/table.hpp"

#include <cstddef>

namespace inkling {

/// The column that someone most likely wants to predict, from names, position and kind.
std::size_t suggestTarget(const Table& table);

}  // namespace inkling
