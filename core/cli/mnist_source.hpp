#pragma once

#include "inkling/digits/mnist.hpp"

#include <string>
#include <vector>

namespace inkling::cli {

struct MnistParts {
  LabelledImages train;
  LabelledImages test;
};

/// From a folder of IDX files, a folder with mnist_train.csv and mnist_test.csv, or two CSV files.
/// A row of CSV is a label and then 784 pixels from 0 to 255.
MnistParts loadMnistParts(const std::vector<std::string>& paths);

}  // namespace inkling::cli
