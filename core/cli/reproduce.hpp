#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace inkling::cli {

struct ReproduceOptions {
  /// A folder of IDX files, or CSV files: one to train on and one to test on.
  std::vector<std::string> mnist;
  std::size_t mnistSeeds = 5;
  std::size_t seeds = 100;  // for Iris and XOR
};

/// Runs both articles' experiments and prints our figures beside theirs.
void reproduce(const ReproduceOptions& options);

}  // namespace inkling::cli
