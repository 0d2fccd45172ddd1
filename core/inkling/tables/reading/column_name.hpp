#pragma once

#include <cstdint>
#include <string_view>

namespace inkling {

/// What a column's name suggests that it holds.
enum class NameHint : std::uint8_t {
  none,
  id,          // "PassengerId"
  perhapsId,   // "No.", "Name"
  code,        // "zip": numbers that are labels
  date,        // "order_date"
  measurement  // "year": may count up without being a row number
};

NameHint hintOf(std::string_view name);

/// From 0 to 3: how strongly a name suggests the column that people want to predict.
int targetRank(std::string_view name);

}  // namespace inkling
