#pragma once

#include "inkling/files/protobuf.hpp"

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace inkling::onnx {

using Attribute = ProtobufMessage;

Attribute integers(std::string_view name, std::initializer_list<std::size_t> values);
Attribute real(std::string_view name, float value);

/// An ONNX graph that is a chain: each operator takes the result of the one before it.
class Graph {
public:
  /// `shape` leaves out the batch, here and in `finish`.
  explicit Graph(std::span<const std::size_t> shape);

  /// These two add a constant tensor and return its name.
  std::string constant(std::string_view kind, std::span<const std::size_t> shape,
                       std::span<const float> values);
  std::string constant(std::initializer_list<std::size_t> wholeNumbers);

  void apply(std::string_view operatorName, const std::vector<std::string>& constants = {},
             std::initializer_list<Attribute> attributes = {});

  /// The bytes of the model's file.
  std::vector<std::uint8_t> finish(std::span<const std::size_t> shape,
                                   const std::map<std::string, std::string>& metadata);

private:
  void addNode(std::string_view operatorName, const std::vector<std::string>& constants,
               std::initializer_list<Attribute> attributes, std::string result);
  std::string newName(std::string_view kind);

  ProtobufMessage graph_;
  std::string latest_ = "input";
  std::size_t names_ = 0;
};

}  // namespace inkling::onnx
