#pragma once

#include <algorithm>
#include <cstddef>

namespace inkling {

constexpr std::size_t maxThreads = 8;

/// How many threads share large jobs, the caller's included. It starts at 1, and stays 1 in a
/// WebAssembly build without threads. Call it while nothing else uses the library.
void setThreadCount(std::size_t count);
std::size_t threadCount();

namespace detail {
using Task = void (*)(const void* context, std::size_t part);
void runParts(std::size_t parts, Task task, const void* context);
}  // namespace detail

/// How many parts a job is worth. `work` is roughly the multiplications in one of its items.
inline std::size_t countParts(std::size_t items, std::size_t work) {
  // Handing work to another core, and fetching its results, costs a few microseconds.
  constexpr double workPerPart = 400'000;
  const double worthwhile = static_cast<double>(items) * static_cast<double>(work) / workPerPart;
  if (worthwhile < 2) {
    return 1;
  }
  return std::min(
      {items, threadCount(), static_cast<std::size_t>(std::min(worthwhile, double{maxThreads}))});
}

/// Calls body(begin, end, part) for countParts(items, work) ranges that together cover the items.
/// The ranges do not depend on timing, so neither do results. Inside another parallelFor there is
/// one range. An exception from any part is thrown again here.
template <class Body>
void parallelFor(std::size_t items, std::size_t work, const Body& body) {
  const std::size_t parts = countParts(items, work);
  if (parts == 1) {
    body(std::size_t{0}, items, std::size_t{0});
    return;
  }
  const auto runPart = [&](std::size_t part) {
    const auto start = [&](std::size_t p) {
      return p * (items / parts) + std::min(p, items % parts);
    };
    body(start(part), start(part + 1), part);
  };
  detail::runParts(
      parts,
      [](const void* context, std::size_t part) {
        (*static_cast<const decltype(runPart)*>(context))(part);
      },
      &runPart);
}

}  // namespace inkling
