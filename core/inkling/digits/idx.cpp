#include "inkling/digits/idx.hpp"

#include "inkling/error.hpp"

namespace inkling {
namespace {

// The header is made of words: 0, 0, the type and the rank, then each dimension, big-endian.
constexpr std::size_t wordSize = 4;
constexpr std::uint8_t unsignedByteType = 8;

std::uint32_t readWord(std::span<const std::uint8_t> bytes) {
  std::uint32_t word = 0;
  for (const std::uint8_t byte : bytes.first(wordSize)) {
    word = word << 8 | byte;
  }
  return word;
}

std::size_t readRank(std::span<const std::uint8_t> file) {
  if (file.size() < wordSize) {
    throw Error("The IDX file is cut short: it ends inside its header.");
  }
  if (file[0] == 0x1f && file[1] == 0x8b) {
    throw Error("The IDX file is compressed. Unpack it with gunzip first.");
  }
  if (file[0] != 0 || file[1] != 0) {
    throw Error("This is not an IDX file: it does not start with two zero bytes.");
  }
  if (file[2] != unsignedByteType) {
    throw Error(sentence("The IDX file holds values of type ", file[2],
                         ", and only unsigned bytes (type 8) can be read."));
  }
  if (file[3] == 0) {
    throw Error("The IDX file has no dimensions.");
  }
  return file[3];
}

}  // namespace

IdxArray readIdx(std::span<const std::uint8_t> file) {
  const std::size_t rank = readRank(file);
  const std::size_t headerSize = wordSize * (1 + rank);
  if (file.size() < headerSize) {
    throw Error("The IDX file is cut short: it ends inside its header.");
  }

  IdxArray array{.dimensions = {}, .values = file.subspan(headerSize)};
  std::size_t count = 1;
  for (std::size_t axis = 1; axis <= rank; ++axis) {
    const std::size_t dimension = readWord(file.subspan(wordSize * axis));
    if (dimension == 0) {
      throw Error(sentence("The IDX file is empty: its dimension ", axis, " is 0."));
    }
    if (dimension > array.values.size() / count) {  // dividing cannot overflow
      throw Error(sentence("The IDX file is cut short: its header promises more than the ",
                           array.values.size(), " values that follow it."));
    }
    count *= dimension;
    array.dimensions.push_back(dimension);
  }
  if (count != array.values.size()) {
    throw Error(sentence("The IDX file is too long: its header promises ", count, " values, and ",
                         array.values.size(), " follow it."));
  }
  return array;
}

}  // namespace inkling
