#include "inkling/kernels/dropout.hpp"

#include "inkling/error.hpp"
#include "inkling/layers/layer_types.hpp"

namespace inkling {
namespace {

/// While training, silences a random share of its inputs, so that the network relies on none.
class Dropout : public Layer {
public:
  Dropout(float rate, Shape input) : Layer(input, input), rate_(rate) {}

  void forward(const Forward& pass) const override {
    drop(pass.input, pass.rows, pass.memory, pass.output);
  }

  // What was dropped gets no error: the same key drops the same places.
  void backward(const Backward& pass) const override {
    if (pass.inputError != nullptr) {
      drop(pass.delta, pass.rows, pass.memory, pass.inputError);
    }
  }

private:
  void drop(const float* from, std::size_t rows, const Memory& memory, float* to) const {
    dropValues(from, rows * input().size(), memory.training ? rate_ : 0, memory.key, to);
  }

  float rate_;
};

}  // namespace

std::unique_ptr<Layer> makeDropout(const LayerSpec& spec, Shape input) {
  if (!(spec.rate >= 0 && spec.rate < 1)) {
    throw Error("rate must be at least 0 and less than 1.");
  }
  return std::make_unique<Dropout>(spec.rate, input);
}

}  // namespace inkling
