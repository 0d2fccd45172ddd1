#include "../unit/table_support.hpp"
#include "fuzzing.hpp"

using namespace inkling;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  std::string text(data, data + size);
  // The reader only streams beyond its first 64 KB, which a short input reaches by repeating.
  constexpr std::size_t oneIn = 128;
  while (size % oneIn == oneIn - 1 && text.size() < 70'000) {
    text += text.substr(text.size() / 3);
  }
  Random random(size);
  expect(outcomeOf([&] { return readTable(text); }) ==
         outcomeOf([&] { return readInChunks(text, random); }));
  return 0;
}
