#include "inkling/error.hpp"
#include "inkling/kernels/pooling.hpp"
#include "inkling/layers/layer_types.hpp"

namespace inkling {
namespace {

/// Shrinks an image by keeping the largest value of each square window.
class MaxPool : public Layer {
public:
  MaxPool(std::size_t size, Shape input)
      : Layer(input, {input.height / size, input.width / size, input.channels}), size_(size) {}

  void forward(const Forward& pass) const override {
    takeLargest({pass.rows, input(), size_}, pass.input, pass.output);
  }

  // Only the value that was kept had any effect, so it gets the whole error.
  void backward(const Backward& pass) const override {
    if (pass.inputError != nullptr) {
      routeToLargest({pass.rows, input(), size_}, pass.input, pass.output, pass.delta,
                     pass.inputError);
    }
  }

private:
  std::size_t size_;
};

}  // namespace

std::unique_ptr<Layer> makeMaxPool(const LayerSpec& spec, Shape input) {
  requirePositive(spec.size, "size");
  if (spec.size > input.height || spec.size > input.width) {
    throw Error(sentence("a size of ", spec.size, " does not fit its input of ", input.height,
                         " × ", input.width, "."));
  }
  return std::make_unique<MaxPool>(spec.size, input);
}

}  // namespace inkling
