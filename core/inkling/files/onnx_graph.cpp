#include "inkling/files/onnx_graph.hpp"

#include "inkling/error.hpp"
#include "inkling/files/precision.hpp"

#include <utility>

namespace inkling::onnx {
namespace {

// Old enough for any runtime in use, and the first in which Softmax works along a single axis.
constexpr std::uint64_t operatorSet = 13;
constexpr std::uint64_t irVersion = 7;

// Field numbers and enumerations from onnx.proto.
namespace model {
constexpr std::uint32_t irVersion = 1, producerName = 2, graph = 7, opsetImport = 8, metadata = 14;
constexpr std::uint32_t opsetVersion = 2, entryKey = 1, entryValue = 2;
}  // namespace model
namespace graph {
constexpr std::uint32_t node = 1, name = 2, initializer = 5, input = 11, output = 12;
}
namespace node {
constexpr std::uint32_t input = 1, output = 2, opType = 4, attribute = 5;
}
namespace attribute {
constexpr std::uint32_t name = 1, real = 2, integers = 8, type = 20;
constexpr std::uint64_t realType = 1, integersType = 7;
}  // namespace attribute
namespace tensor {
constexpr std::uint32_t dims = 1, dataType = 2, int64Data = 7, name = 8, rawData = 9;
constexpr std::uint64_t floatType = 1, int64Type = 7;
}  // namespace tensor
namespace value {
constexpr std::uint32_t name = 1, type = 2, tensorType = 1, elementType = 1, shape = 2;
constexpr std::uint32_t dim = 1, dimValue = 1, dimName = 2;
}  // namespace value

/// Declares an input or an output: floats of the shape [batch, ...shape].
ProtobufMessage valueInfo(std::string_view name, std::span<const std::size_t> shape) {
  ProtobufMessage dims;
  dims.message(value::dim, ProtobufMessage().text(value::dimName, "batch"));
  for (const std::size_t extent : shape) {
    dims.message(value::dim, ProtobufMessage().integer(value::dimValue, extent));
  }
  ProtobufMessage floats;
  floats.integer(value::elementType, tensor::floatType).message(value::shape, dims);
  return ProtobufMessage()
      .text(value::name, name)
      .message(value::type, ProtobufMessage().message(value::tensorType, floats));
}

}  // namespace

Attribute integers(std::string_view name, std::initializer_list<std::size_t> values) {
  Attribute result;
  result.text(attribute::name, name).integer(attribute::type, attribute::integersType);
  for (const std::size_t value : values) {
    result.integer(attribute::integers, value);
  }
  return result;
}

Attribute real(std::string_view name, float value) {
  return Attribute()
      .text(attribute::name, name)
      .integer(attribute::type, attribute::realType)
      .real(attribute::real, value);
}

Graph::Graph(std::span<const std::size_t> shape) {
  graph_.text(graph::name, "network").message(graph::input, valueInfo(latest_, shape));
}

std::string Graph::constant(std::string_view kind, std::span<const std::size_t> shape,
                            std::span<const float> values) {
  std::string name = newName(kind);
  ProtobufMessage floats;
  floats.text(tensor::name, name).integer(tensor::dataType, tensor::floatType);
  for (const std::size_t extent : shape) {
    floats.integer(tensor::dims, extent);
  }
  floats.bytes(tensor::rawData, encodeValues(values, Precision::float32));
  graph_.message(graph::initializer, floats);
  return name;
}

std::string Graph::constant(std::initializer_list<std::size_t> wholeNumbers) {
  std::string name = newName("Constant");
  ProtobufMessage list;
  list.text(tensor::name, name).integer(tensor::dataType, tensor::int64Type);
  list.integer(tensor::dims, wholeNumbers.size());
  for (const std::size_t number : wholeNumbers) {
    list.integer(tensor::int64Data, number);
  }
  graph_.message(graph::initializer, list);
  return name;
}

void Graph::apply(std::string_view operatorName, const std::vector<std::string>& constants,
                  std::initializer_list<Attribute> attributes) {
  addNode(operatorName, constants, attributes, newName(operatorName));
}

std::vector<std::uint8_t> Graph::finish(std::span<const std::size_t> shape,
                                        const std::map<std::string, std::string>& metadata) {
  addNode("Identity", {}, {}, "output");
  graph_.message(graph::output, valueInfo(latest_, shape));

  ProtobufMessage file;
  file.integer(model::irVersion, irVersion).text(model::producerName, "Inkling");
  file.message(model::opsetImport, ProtobufMessage().integer(model::opsetVersion, operatorSet));
  for (const auto& [key, text] : metadata) {
    file.message(model::metadata,
                 ProtobufMessage().text(model::entryKey, key).text(model::entryValue, text));
  }
  return file.message(model::graph, graph_).release();
}

void Graph::addNode(std::string_view operatorName, const std::vector<std::string>& constants,
                    std::initializer_list<Attribute> attributes, std::string result) {
  ProtobufMessage step;
  step.text(node::opType, operatorName).text(node::input, latest_).text(node::output, result);
  for (const std::string& name : constants) {
    step.text(node::input, name);
  }
  for (const Attribute& setting : attributes) {
    step.message(node::attribute, setting);
  }
  graph_.message(graph::node, step);
  latest_ = std::move(result);
}

std::string Graph::newName(std::string_view kind) { return sentence(kind, ".", names_++); }

}  // namespace inkling::onnx
