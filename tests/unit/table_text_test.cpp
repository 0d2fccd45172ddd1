#include "inkling/engine/random.hpp"
#include "inkling/kernels/text_search.hpp"
#include "inkling/tables/dictionary.hpp"
#include "inkling/tables/number_text.hpp"

#include <catch2/catch_test_macros.hpp>

#include <array>
#include <cmath>
#include <cstdio>
#include <cstdlib>

using namespace inkling;

namespace {

/// How released model files spell a number that is a label.
std::string shortestByPrintf(float value) {
  std::array<char, 32> text{};
  for (int digits = 6; digits <= 9; ++digits) {
    REQUIRE(std::snprintf(text.data(), text.size(), "%.*g", digits, static_cast<double>(value)) >
            0);
    if (std::strtof(text.data(), nullptr) == value) {
      break;
    }
  }
  return text.data();
}

}  // namespace

TEST_CASE("a search finds the first wanted character, wherever it is, and stops at the end") {
  for (std::size_t size = 0; size < 50; ++size) {
    for (std::size_t place = 0; place <= size; ++place) {
      std::vector<char> text(size, 'a');  // of its exact size, so that reading past it is caught
      for (std::size_t at = place; at < size; at += 3) {
        text[at] = at % 2 == 0 ? ',' : '\xc3';
      }
      const char* first = text.data();
      REQUIRE(findAny(first, first + size, '\xc3', ',') == first + place);
    }
  }
}

TEST_CASE("a dictionary tells apart texts that differ in any one byte, or only in length") {
  std::vector<std::string> texts;
  for (std::size_t size = 0; size < 70; ++size) {
    texts.emplace_back(size, 'a');
    for (std::size_t at = 0; at < size; ++at) {
      texts.emplace_back(size, 'a')[at] = 'b';
    }
  }
  Dictionary dictionary;
  for (const std::string& text : texts) {
    REQUIRE_FALSE(dictionary.find(text));
    dictionary.add({text, "key", Cell::gap()});
  }
  for (std::uint32_t index = 0; index < texts.size(); ++index) {
    REQUIRE(dictionary.find(texts[index]) == Cell::ofEntry(index));
  }
}

TEST_CASE("a fraction is written as printf writes it, with as few digits as read back the same") {
  Random random(1);
  std::vector<float> values{0.1F, 0.5F, 1e-4F, 1.0001e-4F, 1.234F, 99.995F, 524288.25F, 999999.94F};
  for (int i = 0; i < 5000; ++i) {
    const float value = std::pow(10.0F, random.uniform(-6, 7));
    values.insert(values.end(), {value, -value, std::round(value * 1000) / 1000});
  }
  for (const float value : values) {
    if (value != std::trunc(value)) {
      REQUIRE(formatNumber(value) == shortestByPrintf(value));
    }
  }
}

TEST_CASE("a column's usual unit changes nothing about how a quantity is read") {
  for (const std::string_view text : {"5 kg", "5kg", "5 g", "5g", "5$", "$5", "kg5", "-1,5 %"}) {
    for (const std::string_view usual : {"kg", "g", "$", "%"}) {
      const Quantity quantity = parseQuantity(text, usual);
      CHECK(quantity.number.cell == parseQuantity(text).number.cell);
      CHECK(quantity.unit == parseQuantity(text).unit);
    }
  }
  CHECK(parseQuantity("-1,5 %", "%").number.cell == Cell::ofNumber(-1.5F));
  CHECK_FALSE(parseQuantity("5g", "g").number.valid());
}
