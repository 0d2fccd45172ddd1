#pragma once

#include "inkling/tables/table.hpp"

namespace inkling {

/// Gives every column its kind, its count of gaps and its task, and notes what it reinterprets.
void judgeColumns(Table& table);

}  // namespace inkling
