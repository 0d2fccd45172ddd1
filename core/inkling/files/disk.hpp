#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

// Whole files, for native programs. Errors name the path and the system's reason.

namespace inkling {

std::vector<std::uint8_t> readFile(const std::string& path);

void writeFile(const std::string& path, std::span<const std::uint8_t> bytes);

}  // namespace inkling
