#include "inkling/files/disk.hpp"

#include "inkling/error.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

namespace inkling {
namespace {

struct Close {
  void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using File = std::unique_ptr<std::FILE, Close>;

Error failure(const char* verb, const std::string& path) {
  const std::string reason = std::generic_category().message(errno);
  return Error{sentence("Cannot ", verb, " ", path, ": ", reason, ".")};
}

}  // namespace

std::vector<std::uint8_t> readFile(const std::string& path) {
  const File file(std::fopen(path.c_str(), "rb"));
  if (!file) {
    throw failure("read", path);
  }
  std::vector<std::uint8_t> bytes;
  std::array<std::uint8_t, 16384> chunk{};
  while (std::feof(file.get()) == 0) {
    const std::size_t count = std::fread(chunk.data(), 1, chunk.size(), file.get());
    if (std::ferror(file.get()) != 0) {
      throw failure("read", path);
    }
    bytes.insert(bytes.end(), chunk.data(), chunk.data() + count);
  }
  return bytes;
}

void writeFile(const std::string& path, std::span<const std::uint8_t> bytes) {
  const File file(std::fopen(path.c_str(), "wb"));
  if (!file || std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size() ||
      std::fflush(file.get()) != 0) {
    throw failure("write", path);
  }
}

}  // namespace inkling
