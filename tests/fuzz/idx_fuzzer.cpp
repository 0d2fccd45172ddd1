#include "fuzzing.hpp"
#include "inkling/digits/idx.hpp"

using namespace inkling;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (const auto array = unlessRefused([&] { return readIdx({data, size}); })) {
    double values = 1;
    for (const std::size_t extent : array->dimensions) {
      values = extent == 0 ? 0 : values * static_cast<double>(extent);
    }
    expect(values == static_cast<double>(array->values.size()));
    expect(array->values.data() + array->values.size() == data + size);
  }
  return 0;
}
