// train_rate ARCHITECTURE OPTIONS ROWS STEPS_BEFORE [MNIST SCALE OFFSET]
// Prints the rows a second of native training on one thread. The first two words are JSON.

#include "inkling/digits/mnist.hpp"
#include "inkling/engine/trainer.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <exception>
#include <iostream>
#include <string>

using namespace inkling;

namespace {

Dataset randomRows(const Network& network, std::size_t rows) {
  Random random(1);
  std::vector<float> inputs(rows * network.inputSize());
  std::ranges::generate(inputs, [&] { return random.uniform(-1, 1); });
  std::vector<std::size_t> labels(rows);
  std::ranges::generate(labels, [&] { return random.below(network.outputSize()); });
  return {rows, inputs, oneHot(labels, network.outputSize())};
}

Dataset mnistRows(const std::string& folder, std::size_t rows, ByteScaling scaling) {
  LabelledImages images = loadMnist(folder, MnistPart::train);
  images.splitOff(images.size() - rows);
  return {rows, images.pixels, oneHot(images.labels, digitCount), scaling};
}

/// As in-page/timing.js: the median of three stretches, after one to warm up.
double rowsPerSecond(Trainer& trainer) {
  using Clock = std::chrono::steady_clock;
  std::array<double, 4> rates{};
  for (double& rate : rates) {
    const auto start = Clock::now();
    for (double rows = 0, seconds = 0; seconds < 0.4;) {
      rows += static_cast<double>(trainer.runFor(50).rows);
      seconds = std::chrono::duration<double>(Clock::now() - start).count();
      rate = rows / seconds;
    }
  }
  std::sort(rates.begin() + 1, rates.end());
  return rates[2];
}

void run(const std::vector<std::string>& words) {
  Network network(architectureFromJson(words.at(0)), 1);
  const std::size_t rows = std::stoul(words.at(2));
  const Dataset data =
      words.size() > 4 ? mnistRows(words[4], rows, {std::stof(words.at(5)), std::stof(words.at(6))})
                       : randomRows(network, rows);
  Trainer trainer(network, data, withJson({}, words[1]));
  trainer.steps(std::stoul(words.at(3)));
  std::cout << rowsPerSecond(trainer) << '\n';
}

}  // namespace

int main(int argc, char** argv) {
  try {
    run({argv + 1, argv + argc});
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
