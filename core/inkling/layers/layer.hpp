#pragma once

#include "inkling/engine/architecture.hpp"
#include "inkling/engine/buffer.hpp"
#include "inkling/engine/parameter.hpp"

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace inkling {

/// Added to a variance before its root is taken.
constexpr float batchNormEpsilon = 1e-5F;

/// What a layer remembers of a batch between its forward and its backward pass.
struct Memory {
  Buffer values;
  Buffer scratch;   // for the backward pass
  Buffer partSums;  // each thread's share of a gradient
  std::vector<std::uint32_t> offsets;
  std::uint32_t key = 0;  // random, and new for each batch
  bool training = false;
};

struct Forward {
  std::size_t rows;
  const float* input;   // [rows, input size]
  float* output;        // [rows, output size], before the activation
  const float* values;  // the network's parameters
  float* statistics;    // the same buffer while training, else null
  Memory& memory;
};

/// Errors are slopes of the loss. A layer sends its error back before it adds to `gradients`,
/// because plain gradient descent passes the parameters themselves, with a `scale` of -rate.
struct Backward {
  std::size_t rows;
  const float* input;   // [rows, input size]
  const float* output;  // [rows, output size], after the activation
  const float* delta;   // [rows, output size], the error before the activation
  const float* error;   // what to send back: the delta, unless the classic rule is followed
  float* inputError;    // [rows, input size], or null where nobody needs it
  const float* values;  // the network's parameters
  float* gradients;     // laid out like `values`; gains scale × the gradient
  float scale;
  Memory& memory;
};

/// A layer holds shapes only: its parameters live in the network, and a batch's values in a Pass.
class Layer {
public:
  Layer(const Layer&) = delete;
  Layer& operator=(const Layer&) = delete;
  virtual ~Layer() = default;

  [[nodiscard]] Shape input() const { return input_; }
  [[nodiscard]] Shape output() const { return output_; }
  [[nodiscard]] std::span<Parameter> parameters() { return parameters_; }
  [[nodiscard]] std::span<const Parameter> parameters() const { return parameters_; }

  /// Sets the starting values that are not zero. Weights are drawn by the network.
  virtual void initialise(float* /*values*/) const {}
  /// Allocates what `rows` rows need, so that the passes themselves allocate nothing.
  virtual void prepare(Memory& /*memory*/, std::size_t /*rows*/, bool /*backward*/) const {}
  virtual void forward(const Forward& pass) const = 0;
  virtual void backward(const Backward& pass) const = 0;

protected:
  Layer(Shape input, Shape output) : input_(input), output_(output) {}

  void declare(std::string name, std::vector<std::size_t> shape, Parameter::Role role) {
    parameters_.push_back({std::move(name), std::move(shape), role});
  }
  /// Where the layer's parameter number `index` lies in a buffer of values or gradients.
  /// Null for one that was not declared, such as the bias of a layer without one.
  template <class Value>
  Value* in(Value* buffer, std::size_t index) const {
    return index < parameters_.size() ? buffer + parameters_[index].offset : nullptr;
  }

private:
  Shape input_;
  Shape output_;
  std::vector<Parameter> parameters_;
};

}  // namespace inkling
