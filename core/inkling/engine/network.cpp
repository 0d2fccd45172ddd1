#include "inkling/engine/network.hpp"

#include "inkling/engine/dataset.hpp"
#include "inkling/engine/pass.hpp"
#include "inkling/error.hpp"
#include "inkling/kernels/rows.hpp"
#include "inkling/layers/layer_types.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

namespace inkling {

/// What prediction keeps between calls.
struct Network::Cache {
  Pass pass;
  std::optional<Network> folded;
  bool foldedIsCurrent = false;
};

namespace {

/// The activation that a layer's sums reach, which may belong to a batch normalisation after it.
Activation activationAfter(const std::vector<LayerSpec>& layers, std::size_t index) {
  const bool handsOn = layers[index].activation == Activation::linear &&
                       index + 1 < layers.size() && layers[index + 1].type == LayerType::batchNorm;
  return layers[handsOn ? index + 1 : index].activation;
}

/// The range that keeps signals from growing or fading layer by layer: He's for ReLU, which
/// silences half of them, and Glorot's for the rest.
float startingRange(const Parameter& weight, Activation activation) {
  const std::size_t fanIn = weight.size() / weight.shape.back();
  const std::size_t fanOut = weight.size() / weight.shape[weight.shape.size() - 2];
  return std::sqrt(6 / static_cast<float>(activation == Activation::relu ? fanIn : fanIn + fanOut));
}

}  // namespace

std::size_t countValues(const Architecture& architecture) {
  std::size_t count = 0;
  for (const auto& layer : makeLayers(architecture)) {
    for (const Parameter& parameter : layer->parameters()) {
      count += parameter.size();
    }
  }
  return count;
}

Network::Network(Architecture architecture, Random random)
    : architecture_(std::move(architecture)),
      layers_(makeLayers(architecture_)),
      random_(random),
      cache_(std::make_unique<Cache>()) {
  std::size_t end = 0;
  const auto place = [&](Parameter::Role role) {
    for (const auto& layer : layers_) {
      for (Parameter& parameter : layer->parameters()) {
        if (parameter.role == role) {
          parameter.offset = end;
          end += (parameter.size() + cacheLineFloats - 1) / cacheLineFloats * cacheLineFloats;
        }
      }
    }
    return end;
  };
  weightsEnd_ = place(Parameter::Role::weight);
  learnedEnd_ = place(Parameter::Role::bias);
  values_.resize(place(Parameter::Role::statistic));
  for (std::size_t index = 0; index < layers_.size(); ++index) {
    layers_[index]->initialise(values_.data());
    for (Parameter parameter : layers_[index]->parameters()) {
      parameter.name = sentence("layers.", index, ".", parameter.name);
      parameters_.push_back(std::move(parameter));
    }
  }
}

Network::Network(Architecture architecture, std::uint64_t seed, float initialRange)
    : Network(std::move(architecture), Random(seed)) {
  if (!(initialRange >= 0 && initialRange <= 1e6F)) {
    throw Error("initialRange must be a number from 0 to a million.");
  }
  for (std::size_t index = 0; index < layers_.size(); ++index) {
    for (const Parameter& parameter : layers_[index]->parameters()) {
      float range = 0;
      if (parameter.role == Parameter::Role::weight && initialRange == 0) {
        range = startingRange(parameter, activationAfter(architecture_.layers, index));
      } else if (parameter.role == Parameter::Role::weight || parameter.name == "bias") {
        range = initialRange;
      }
      if (range > 0) {
        std::generate_n(values_.data() + parameter.offset, parameter.size(),
                        [&] { return random_.uniform(-range, range); });
      }
    }
  }
}

Network::Network(const Network& other) : Network(other.architecture_, other.random_) {
  values_ = other.values_;
  metadata = other.metadata;
}

Network& Network::operator=(const Network& other) { return *this = Network(other); }
Network::Network(Network&& other) noexcept = default;
Network& Network::operator=(Network&& other) noexcept = default;
Network::~Network() = default;

const Parameter& Network::find(std::string_view name) const {
  const auto found = std::ranges::find(parameters_, name, &Parameter::name);
  if (found == parameters_.end()) {
    throw Error(sentence("The model has no parameter named \"", name, "\"."));
  }
  return *found;
}

std::span<const float> Network::values(std::string_view name) const {
  return find(name).within(values());
}

void Network::setValues(std::string_view name, std::span<const float> values) {
  const Parameter& parameter = find(name);
  requireRow(values, parameter.size(), parameter.name.c_str());
  if (name.ends_with(".variance") && std::ranges::min(values) < 0) {
    throw Error(sentence(name, " must not be negative."));
  }
  std::ranges::copy(values, parameter.within(editValues()).begin());
}

std::span<float> Network::editValues() {
  cache_->foldedIsCurrent = false;
  return values_;
}

const Network& Network::forPrediction() const {
  if (!cache_->foldedIsCurrent) {
    cache_->folded.reset();
    // Without statistics there is only dropout to leave out, which is not worth a copy.
    if (values_.size() > learnedEnd_) {
      Network& copy = cache_->folded.emplace(folded());
      copy.cache_->foldedIsCurrent = true;
    }
    cache_->foldedIsCurrent = true;
  }
  return cache_->folded ? *cache_->folded : *this;
}

std::size_t Network::countRows(std::span<const float> inputs, std::size_t rowsBefore) const {
  if (inputs.empty() || inputs.size() % inputSize() != 0) {
    throw Error(sentence("inputs must hold ", inputSize(), " values for each row, but has ",
                         inputs.size(), "."));
  }
  requireFinite(inputs, inputSize(), "inputs", rowsBefore);
  return inputs.size() / inputSize();
}

std::vector<float> Network::predict(std::span<const float> inputs) const {
  std::vector<float> outputs(checkedSize(inputs.size() / inputSize(), outputSize()));
  predict(inputs, outputs);
  return outputs;
}

void Network::predict(std::span<const float> inputs, std::span<float> outputs,
                      std::size_t rowsBefore) const {
  const std::size_t rows = countRows(inputs, rowsBefore);
  if (outputs.size() != checkedSize(rows, outputSize())) {
    throw Error(sentence("outputs must have room for ", rows * outputSize(), " values."));
  }
  const Network& network = forPrediction();
  Pass& pass = network.cache_->pass;
  const std::size_t chunk = rows == 1 ? 1 : std::min(rows, rowsPerChunk(network));
  pass.prepare(network, chunk, false);
  for (std::size_t first = 0; first < rows; first += chunk) {
    const std::size_t count = std::min(chunk, rows - first);
    const float* result = pass.forward(network, &inputs[first * inputSize()], count);
    copyRows(result, 0, 1, count * outputSize(), &outputs[first * outputSize()], 0);
  }
}

}  // namespace inkling
