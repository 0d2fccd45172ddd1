#pragma once

// What the bindings for reading and for fitting tables share.

#include "binding.hpp"
#include "inkling/tables/reading/row_reader.hpp"

#include <string>
#include <vector>

namespace inkling::bindings {

/// `header` is a boolean or undefined, and `decimal` is ".", "," or empty.
ReadOptions readOptionsOf(const val& header, const std::string& decimal);

/// From an array of strings.
std::vector<std::string> copyTexts(const val& array);
val textsOf(const std::vector<std::string>& texts);

}  // namespace inkling::bindings
