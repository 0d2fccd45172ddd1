#include "reproduce.hpp"

#include "digits.hpp"
#include "inkling/engine/evaluation.hpp"
#include "inkling/engine/neural_network.hpp"
#include "inkling/engine/trainer.hpp"
#include "inkling/error.hpp"
#include "inkling/tables/table_reader.hpp"
#include "iris_csv.hpp"
#include "mnist_source.hpp"

#include <algorithm>
#include <filesystem>
#include <iomanip>
#include <iostream>
#include <numeric>
#include <sstream>

namespace inkling::cli {
namespace {

// A sigmoid never reaches 0 or 1, so the first article aims for these.
constexpr float low = 0.01F;
constexpr float high = 0.99F;

/// The first article's training: the rows in order, with an update after each.
Network trainAsInArticle(const Dataset& data, std::size_t hidden, float rate, std::size_t epochs,
                         std::uint64_t seed) {
  Network network =
      NeuralNetwork(data.inputSize(), hidden, data.targetSize(), rate, seed).network();
  const TrainingOptions options{.optimizer = OptimizerType::sgd,
                                .learningRate = rate,
                                .batchSize = 1,
                                .rule = Rule::classic,
                                .shuffle = false};
  Trainer(network, data, options).steps(epochs * data.rows());
  return network;
}

/// The mean of score(seed) over the seeds from 1 on.
template <class Score>
double meanOverSeeds(std::size_t seeds, const Score& score) {
  double total = 0;
  for (std::size_t seed = 1; seed <= seeds; ++seed) {
    total += score(seed);
  }
  return total / static_cast<double>(seeds);
}

/// One sigmoid neuron learns that the answer is its first input. Returns its answer to 1 0 0.
float neuronAnswer() {
  Network neuron({{3}, {{.units = 1, .bias = false, .activation = Activation::sigmoid}}});
  neuron.setValues("layers.0.weight", std::vector{-0.50266283F, -0.77851205F, -0.06597864F});
  const Dataset data(4, {0, 0, 1, 1, 1, 1, 1, 0, 1, 0, 1, 1}, {0, 1, 1, 0});
  // The article adds up the four rows' changes, which is their mean at a rate of 4.
  Trainer(neuron, data, {.optimizer = OptimizerType::sgd, .learningRate = 4}).steps(10'000);
  return neuron.predict(std::vector{1.0F, 0.0F, 0.0F})[0];
}

/// 1 if all four answers are nearer to their targets than to an undecided 0.5, else 0.
double solvesXor(std::uint64_t seed) {
  const Dataset data(4, {low, low, low, high, high, low, high, high}, {low, high, high, low});
  const auto outputs = predict(trainAsInArticle(data, 5, 1.8F, 2000, seed), data);
  const auto close = [](float output, float target) { return std::abs(output - target) < 0.25F; };
  return std::ranges::equal(outputs, data.targets(), close) ? 1 : 0;
}

double irisAccuracy(const Table& iris, std::uint64_t seed) {
  constexpr std::size_t measurements = 4;
  constexpr std::size_t trainingRows = 100;
  std::vector<std::size_t> order(iris.rows());
  std::iota(order.begin(), order.end(), 0);
  Random(seed).shuffle(order);
  const Categories species = iris.categories(measurements);
  const auto datasetOf = [&](std::span<const std::size_t> rows) {
    std::vector<float> inputs(rows.size() * measurements);
    std::vector<std::int32_t> labels(rows.size());
    for (std::size_t column = 0; column < measurements; ++column) {
      const std::vector<float> values = iris.numbers(column);
      const float largest = std::ranges::max(values);
      for (std::size_t i = 0; i < rows.size(); ++i) {
        inputs[i * measurements + column] = values[rows[i]] / largest + low;
        labels[i] = species.codes[rows[i]];
      }
    }
    return Dataset(rows.size(), inputs, oneHot(labels, species.labels.size(), low, high));
  };
  const Dataset train = datasetOf(std::span(order).first(trainingRows));
  const Dataset test = datasetOf(std::span(order).subspan(trainingRows));
  return evaluate(trainAsInArticle(train, 5, 0.2F, 500, seed), test).accuracy;
}

double mnistAccuracy(MnistParts parts, std::size_t seeds) {
  const auto datasetOf = [](LabelledImages& images) {
    return Dataset(images.size(), std::move(images.pixels),
                   oneHot(images.labels, digitCount, low, high), {high / 255, low});
  };
  const Dataset train = datasetOf(parts.train);
  const Dataset test = datasetOf(parts.test);
  return meanOverSeeds(seeds, [&](std::uint64_t seed) {
    std::cerr << "MNIST: seed " << seed << " of " << seeds << '\n';
    return evaluate(trainAsInArticle(train, 100, 0.3F, 1, seed), test).accuracy;
  });
}

std::string fixed(double value, int decimals) {
  std::ostringstream text;
  text << std::fixed << std::setprecision(decimals) << value;
  return text.str();
}

void printRow(const std::string& experiment, const std::string& ours, const char* theirs) {
  std::cout << std::left << std::setw(40) << experiment << std::setw(12) << ours << theirs << '\n';
}

}  // namespace

void reproduce(const ReproduceOptions& options) {
  std::vector<std::string> paths = options.mnist;
  if (paths.empty() && std::filesystem::exists(installedMnistPath)) {
    paths = {installedMnistPath};
  }
  std::string mnist = "not run";
  if (paths.empty()) {
    std::cerr << "MNIST is left out. Say where it is with --mnist.\n";
  } else {
    mnist = fixed(100 * mnistAccuracy(loadMnistParts(paths), options.mnistSeeds), 2) + "%";
  }
  std::cerr << "Iris and XOR: " << options.seeds << " seeds each\n";
  const Table table = readTable(irisCsv);
  const double iris =
      meanOverSeeds(options.seeds, [&](auto seed) { return irisAccuracy(table, seed); });
  const double solved = meanOverSeeds(options.seeds, solvesXor);

  printRow("Experiment", "Inkling", "The article");
  printRow(sentence("MNIST, mean of ", options.mnistSeeds, " seeds"), mnist, "94.73%");
  printRow(sentence("Iris, mean of ", options.seeds, " seeds"), fixed(100 * iris, 2) + "%", "96%");
  printRow(sentence("XOR, share of ", options.seeds, " seeds solved"), fixed(100 * solved, 0) + "%",
           "solved in the run shown");
  printRow("One neuron, its answer to 1 0 0", fixed(neuronAnswer(), 6), "0.999937");
}

}  // namespace inkling::cli
