#include "digits.hpp"
#include "inkling/digits/scoring/score.hpp"
#include "inkling/error.hpp"
#include "inkling/files/disk.hpp"
#include "inkling/files/model_file.hpp"

#include <chrono>
#include <filesystem>
#include <iomanip>
#include <iostream>

namespace inkling::cli {
namespace {

/// Better to hear of a mistyped path before training than after it.
void requirePlaceFor(const std::string& path) {
  namespace fs = std::filesystem;
  if (fs::is_directory(path) || !fs::is_directory(fs::absolute(path).parent_path())) {
    throw Error(sentence("Cannot write ", path, ": name a file in a folder that exists."));
  }
}

}  // namespace

void trainDigits(const TrainDigitsOptions& options) {
  requirePlaceFor(options.output);
  LabelledImages mnist = loadMnist(options.mnist, MnistPart::train);
  const LabelledImages validation = mnist.splitOff(options.validation);
  std::cout << "Training on " << mnist.size() << " MNIST images and on generated ones.\n"
            << std::flush;

  const auto start = std::chrono::steady_clock::now();
  const auto report = [&](std::size_t epoch, float loss, const Network& network) {
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
    std::cout << "Epoch " << epoch << " of " << options.recipe.epochs << std::fixed
              << std::setprecision(4) << ": loss " << loss << std::setprecision(0) << ", "
              << elapsed.count() << " s";
    if (validation.size() > 0) {
      std::cout << ", " << scoreImages(network, validation).misses.size() << " of "
                << validation.size() << " held-out images wrong";
    }
    std::cout << '\n' << std::flush;
  };
  const auto file = saveModel(trainDigitNetwork(mnist, options.recipe, report), Precision::float16);
  writeFile(options.output, file);
  std::cout << "Wrote " << options.output << " (" << file.size() << " bytes).\n";
}

}  // namespace inkling::cli
