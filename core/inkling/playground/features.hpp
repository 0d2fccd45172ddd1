#pragma once

#include <string_view>

namespace inkling {

/// One input of a network, worked out from a point's two coordinates.
using Feature = float (*)(float x, float y);

/// "x", "y", "xx", "yy", "xy", "sinx" or "siny". Throws an Error for any other name.
Feature featureNamed(std::string_view name);

}  // namespace inkling
