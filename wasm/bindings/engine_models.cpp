#include "binding.hpp"
#include "inkling/engine/inspection.hpp"
#include "inkling/engine/network.hpp"
#include "inkling/engine/neural_network.hpp"
#include "inkling/files/model_file.hpp"
#include "inkling/files/onnx.hpp"

#include <algorithm>

namespace inkling::bindings {
namespace {

using NetworkHandle = std::shared_ptr<Network>;

/// Calls that come row by row pass their numbers through here, which needs no allocation.
Buffer& staged() {
  static Buffer buffer;
  return buffer;
}

std::span<float> staged(std::size_t first, std::size_t count) {
  return std::span(staged()).subspan(first, count);
}

val stage(std::size_t count) {
  makeRoom(staged(), 1, count);
  return viewOf(staged());
}

NetworkHandle createNetwork(const std::string& json, double seed, float initialRange) {
  return std::make_shared<Network>(architectureFromJson(json), static_cast<std::uint64_t>(seed),
                                   initialRange);
}

NetworkHandle loadNetwork(const val& bytes) {
  return std::make_shared<Network>(loadModel(copyIn<std::uint8_t>(bytes)));
}

val saveNetwork(const Network& network) { return copyOut(saveModel(network)); }
val networkToOnnx(const Network& network) { return copyOut(toOnnx(network)); }
std::string architectureOf(const Network& network) { return toJson(network.architecture()); }
std::size_t inputSizeOf(const Network& network) { return network.inputSize(); }
std::size_t outputSizeOf(const Network& network) { return network.outputSize(); }

val sizesOf(std::span<const std::size_t> sizes) {
  return arrayOf(sizes, [](std::size_t size) { return size; });
}

val outputShapesOf(const Network& network) {
  return arrayOf(std::views::iota(std::size_t{0}, network.layerCount()), [&](std::size_t index) {
    const Shape shape = network.layer(index).output();
    return sizesOf(std::array{shape.height, shape.width, shape.channels});
  });
}

val parametersOf(const Network& network) {
  return arrayOf(network.parameters(), [](const Parameter& parameter) {
    val object = val::object();
    object.set("name", parameter.name);
    object.set("shape", sizesOf(parameter.shape));
    return object;
  });
}

val metadataOf(const Network& network) {
  return arrayOf(network.metadata, [](const auto& entry) {
    return arrayOf(std::array{&entry.first, &entry.second}, [](const auto* text) { return *text; });
  });
}

void setMetadata(Network& network, const std::string& key, const std::string& text) {
  network.metadata[key] = text;
}

val getParameter(const Network& network, const std::string& name) {
  return copyOut(network.values(name));
}

void setParameter(Network& network, const std::string& name, const val& values) {
  network.setValues(name, copyIn<float>(values));
}

/// The outputs are staged after the inputs.
void predictStaged(const Network& network, std::size_t rows, std::size_t firstRow) {
  const std::size_t count = rows * network.inputSize();
  network.predict(staged(0, count), staged(count, rows * network.outputSize()), firstRow);
}

val layerOutputsOf(const Network& network, const val& inputs) {
  return arrayOf(layerOutputs(network, copyIn<float>(inputs)), copyOut<std::vector<float>>);
}

val explainStepOf(Network& network, const val& inputs, const val& targets,
                  const std::string& json) {
  const TrainingOptions options = withJson({}, json);
  const ExplainedStep step = explainStep(network, copyIn<float>(inputs), copyIn<float>(targets),
                                         options.learningRate, options.rule);
  val result = val::object();
  result.set("lossBefore", step.lossBefore);
  result.set("lossAfter", step.lossAfter);
  result.set("layers", arrayOf(step.layers, [](const LayerStep& layer) {
               val object = val::object();
               for (const auto& [name, values] : {std::pair{"inputs", &layer.inputs},
                                                  {"weights", &layer.weights},
                                                  {"biases", &layer.biases},
                                                  {"sums", &layer.sums},
                                                  {"outputs", &layer.outputs},
                                                  {"errors", &layer.errors},
                                                  {"slopes", &layer.slopes},
                                                  {"deltas", &layer.deltas},
                                                  {"weightChanges", &layer.weightChanges},
                                                  {"biasChanges", &layer.biasChanges}}) {
                 object.set(name, copyOut(*values));
               }
               return object;
             }));
  return result;
}

std::shared_ptr<NeuralNetwork> createClassic(std::size_t inputs, std::size_t hidden,
                                             std::size_t outputs, float rate, double seed) {
  return std::make_shared<NeuralNetwork>(inputs, hidden, outputs, rate,
                                         static_cast<std::uint64_t>(seed));
}

/// The network inside, which keeps its owner alive.
NetworkHandle networkOfClassic(const std::shared_ptr<NeuralNetwork>& classic) {
  return {classic, &classic->network()};
}

void trainStaged(NeuralNetwork& classic) {
  const Network& network = classic.network();
  classic.train(staged(0, network.inputSize()), staged(network.inputSize(), network.outputSize()));
}

val classicWeights(const NeuralNetwork& classic) {
  return arrayOf(classic.weights(), copyOut<std::vector<float>>);
}

void setClassicWeights(NeuralNetwork& classic, const val& first, const val& second) {
  classic.setWeights({copyIn<float>(first), copyIn<float>(second)});
}

}  // namespace

EMSCRIPTEN_BINDINGS(models) {
  expose<stage>("stage");

  exposeHandle<Network>("NetworkHandle");
  expose<createNetwork>("createNetwork");
  expose<loadNetwork>("loadNetwork");
  expose<saveNetwork>("saveNetwork");
  expose<networkToOnnx>("networkToOnnx");
  expose<architectureOf>("architectureOf");
  expose<inputSizeOf>("inputSizeOf");
  expose<outputSizeOf>("outputSizeOf");
  expose<outputShapesOf>("outputShapesOf");
  expose<parametersOf>("parametersOf");
  expose<metadataOf>("metadataOf");
  expose<setMetadata>("setMetadata");
  expose<getParameter>("getParameter");
  expose<setParameter>("setParameter");
  expose<predictStaged>("predictStaged");
  expose<layerOutputsOf>("layerOutputsOf");
  expose<explainStepOf>("explainStepOf");

  exposeHandle<NeuralNetwork>("ClassicHandle");
  expose<createClassic>("createClassic");
  expose<networkOfClassic>("networkOfClassic");
  expose<trainStaged>("trainStaged");
  expose<classicWeights>("classicWeights");
  expose<setClassicWeights>("setClassicWeights");
}

}  // namespace inkling::bindings
