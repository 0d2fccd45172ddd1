#pragma once

#include "inkling/tables/reading/record_splitter.hpp"

#include <string>

namespace inkling {

/// The delimiter that cuts the start of a file into the most even rows of the cleanest cells.
Delimiter chooseDelimiter(const std::string& head, bool isEnd);

}  // namespace inkling
