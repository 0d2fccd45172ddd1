#pragma once

#include "inkling/tables/reading/sample.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace inkling {

/// How a file's rows are laid out, as its first lines show.
struct Layout {
  Delimiter delimiter = Delimiter::comma;
  std::vector<std::string> header;  // `width` names, or none
  std::size_t firstDataLine = 1;
  std::size_t width = 0;        // columns, empty ones included
  std::size_t filledWidth = 0;  // columns up to the last that has a name or usually a value
  std::size_t usualFields = 0;  // in a row of data
  bool ragged = false;          // rows often leave out their last cells
  std::vector<Sort> sorts;      // for each column: number, date, or text for anything else
  std::vector<std::string> notices;
};

/// `hasHeader` overrules what the rows suggest. The width is 0 if the text holds no row.
Layout findLayout(const std::string& head, bool isEnd, std::optional<bool> hasHeader);

}  // namespace inkling
