#include "inkling/kernels/columns.hpp"
#include "inkling/kernels/product.hpp"
#include "inkling/layers/layer_types.hpp"

namespace inkling {
namespace {

/// Every input is connected to every unit. The weights have one row per input, so that an input
/// of zero lets a whole row be skipped.
class Dense : public Layer {
public:
  Dense(const LayerSpec& spec, Shape input)
      : Layer(input, {.channels = spec.units}), inputs_(input.size()), units_(spec.units) {
    declare("weight", {inputs_, units_}, Parameter::Role::weight);
    if (spec.bias) {
      declare("bias", {units_}, Parameter::Role::bias);
    }
  }

  // sums = x · W + b
  void forward(const Forward& pass) const override {
    const Matrix x{pass.input, pass.rows, inputs_};
    const Matrix w{in(pass.values, weight), inputs_, units_};
    multiply(x, w, in(pass.values, bias), pass.output);
  }

  // error of x = error · Wᵀ      gradient of W = xᵀ · delta      gradient of b = Σ delta
  void backward(const Backward& pass) const override {
    const Matrix x{pass.input, pass.rows, inputs_};
    const Matrix w{in(pass.values, weight), inputs_, units_};
    const Matrix error{pass.error, pass.rows, units_};
    const Matrix delta{pass.delta, pass.rows, units_};
    if (pass.inputError != nullptr) {
      multiply(error, w.transposed(), nullptr, pass.inputError);
    }
    addProduct(x.transposed(), delta, pass.scale, in(pass.gradients, weight));
    if (float* gradient = in(pass.gradients, bias)) {
      addColumnSums({pass.rows, units_}, pass.delta, pass.scale, gradient);
    }
  }

private:
  enum : std::uint8_t { weight, bias };
  std::size_t inputs_;
  std::size_t units_;
};

}  // namespace

std::unique_ptr<Layer> makeDense(const LayerSpec& spec, Shape input) {
  requirePositive(spec.units, "units");
  return std::make_unique<Dense>(spec, input);
}

}  // namespace inkling
