#include "inkling/playground/features.hpp"

#include "inkling/error.hpp"

#include <array>
#include <cmath>
#include <numbers>

namespace inkling {
namespace {

constexpr float pi = std::numbers::pi_v<float>;

struct NamedFeature {
  std::string_view name;
  Feature feature;
};

// Points lie between -1 and 1, so each sine makes one full period across them.
constexpr std::array features{
    NamedFeature{"x", [](float x, float) { return x; }},
    NamedFeature{"y", [](float, float y) { return y; }},
    NamedFeature{"xx", [](float x, float) { return x * x; }},
    NamedFeature{"yy", [](float, float y) { return y * y; }},
    NamedFeature{"xy", [](float x, float y) { return x * y; }},
    NamedFeature{"sinx", [](float x, float) { return std::sin(pi * x); }},
    NamedFeature{"siny", [](float, float y) { return std::sin(pi * y); }},
};

}  // namespace

Feature featureNamed(std::string_view name) {
  for (const NamedFeature& known : features) {
    if (known.name == name) {
      return known.feature;
    }
  }
  throw Error(sentence("There is no feature named \"", name, "\"."));
}

}  // namespace inkling
