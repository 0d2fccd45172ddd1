#pragma once

#include "inkling/tables/reading/sample.hpp"

#include <cstddef>
#include <optional>
#include <span>

namespace inkling {

/// Indices of rows. Any others before the data are titles, notes or units.
struct Top {
  std::optional<std::size_t> header;
  std::size_t firstData = 0;
};

/// Tells the header from the titles above it and the data below. `sorts` says what each column of
/// the data holds, and `spaced` whether spaces part the cells.
Top findTop(std::span<const SampleRow> rows, std::span<const Sort> sorts, bool spaced,
            std::optional<bool> hasHeader);

}  // namespace inkling
