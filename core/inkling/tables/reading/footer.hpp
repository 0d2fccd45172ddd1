#pragma once

#include "inkling/tables/reading/layout.hpp"

#include <span>

namespace inkling {

/// Those of a file's last rows that are totals or notes, not data.
std::span<const SampleRow> findFooter(std::span<const SampleRow> lastRows, const Layout& layout);

}  // namespace inkling
