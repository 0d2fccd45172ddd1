#include "inkling/engine/evaluation.hpp"

#include "inkling/engine/pass.hpp"
#include "inkling/error.hpp"

#include <algorithm>
#include <numeric>

namespace inkling {
namespace {

/// Predicts a chunk of rows at a time into `outputs`, and returns the summed loss.
double predictAll(const Network& network, const Dataset& data, std::vector<float>& outputs) {
  const std::size_t chunk = std::min(data.rows(), rowsPerChunk(network));
  Pass pass;
  pass.prepare(network, chunk, false);
  Buffer inputs(chunk * data.inputSize());
  Buffer targets(chunk * data.targetSize());
  std::vector<std::uint32_t> rows;
  outputs.reserve(data.targets().size());
  double loss = 0;
  for (std::size_t first = 0; first < data.rows(); first += chunk) {
    rows.resize(std::min(chunk, data.rows() - first));
    std::iota(rows.begin(), rows.end(), static_cast<std::uint32_t>(first));
    data.gather(rows, inputs.data(), targets.data());
    const float* result = pass.forward(network, inputs.data(), rows.size());
    outputs.insert(outputs.end(), result, result + rows.size() * data.targetSize());
    loss += pass.loss(network, targets.data());
  }
  return loss;
}

/// Σ (t − the mean of t's column)²
double targetSpread(const Dataset& data) {
  const std::span<const float> targets = data.targets();
  const std::size_t width = data.targetSize();
  std::vector<double> means(width);
  double spread = 0;
  for (std::size_t row = 0; row < data.rows(); ++row) {  // Welford's running mean
    const double share = 1 / static_cast<double>(row + 1);
    for (std::size_t column = 0; column < width; ++column) {
      const double distance = targets[row * width + column] - means[column];
      means[column] += distance * share;
      spread += distance * distance * (1 - share);
    }
  }
  return spread;
}

}  // namespace

void requireDataFits(const Network& network, const Dataset& data) {
  if (data.inputSize() != network.inputSize()) {
    throw Error(sentence("The model takes ", network.inputSize(),
                         " inputs a row, but the data has ", data.inputSize(), "."));
  }
  if (data.targetSize() != network.outputSize()) {
    throw Error(sentence("The model has ", network.outputSize(), " outputs, but the data has ",
                         data.targetSize(), " targets a row. Classes are given one-hot."));
  }
}

std::size_t classOf(std::span<const float> outputs) {
  if (outputs.size() == 1) {
    return outputs[0] > 0.5F ? 1 : 0;
  }
  return static_cast<std::size_t>(std::ranges::max_element(outputs) - outputs.begin());
}

Evaluation evaluate(const Network& network, const Dataset& data) {
  requireDataFits(network, data);
  const std::size_t width = network.outputSize();
  Evaluation result;
  result.classes = std::max<std::size_t>(width, 2);
  if (result.classes <= maxConfusionClasses) {
    result.confusion.resize(result.classes * result.classes);
  }
  const double loss = predictAll(network.forPrediction(), data, result.outputs);
  const std::span<const float> outputs = result.outputs;
  const std::span<const float> targets = data.targets();
  double squaredMisses = 0;
  for (std::size_t i = 0; i < outputs.size(); ++i) {
    const double miss = targets[i] - outputs[i];
    squaredMisses += miss * miss;
  }
  std::size_t right = 0;
  for (std::size_t first = 0; first < outputs.size(); first += width) {
    const std::size_t actual = classOf(targets.subspan(first, width));
    const std::size_t predicted = classOf(outputs.subspan(first, width));
    right += actual == predicted ? 1 : 0;
    if (!result.confusion.empty()) {
      ++result.confusion[actual * result.classes + predicted];
    }
  }
  const auto rows = static_cast<double>(data.rows());
  const double spread = targetSpread(data);
  result.loss = static_cast<float>(loss / rows);
  result.accuracy = static_cast<float>(static_cast<double>(right) / rows);
  result.r2 = spread > 0 ? static_cast<float>(1 - squaredMisses / spread) : 0;
  return result;
}

std::vector<float> predict(const Network& network, const Dataset& data) {
  return evaluate(network, data).outputs;
}

}  // namespace inkling
