#pragma once

#include <concepts>
#include <stdexcept>
#include <string>
#include <string_view>

namespace inkling {

/// Something the caller can put right. The message is a sentence that names the cause.
class Error : public std::runtime_error {
public:
  using std::runtime_error::runtime_error;
};

/// Training ran away to NaN or infinity. The network is left with finite weights.
class DivergedError : public Error {
public:
  using Error::Error;
};

/// Joins words and whole numbers: sentence("Row ", 3, " is empty.").
template <class... Parts>
std::string sentence(const Parts&... parts) {
  std::string text;
  const auto append = [&text]<class Part>(const Part& part) {
    if constexpr (std::integral<Part>) {
      text += std::to_string(part);
    } else {
      text += std::string_view(part);
    }
  };
  (append(parts), ...);
  return text;
}

}  // namespace inkling
