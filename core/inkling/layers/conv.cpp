#include "inkling/engine/parallel.hpp"
#include "inkling/error.hpp"
#include "inkling/kernels/columns.hpp"
#include "inkling/kernels/product.hpp"
#include "inkling/kernels/rows.hpp"
#include "inkling/layers/layer_types.hpp"
#include "inkling/layers/patches.hpp"

#include <algorithm>

namespace inkling {
namespace {

/// A convolution is one small dense layer, applied to every patch of an image.
class Conv : public Layer {
public:
  Conv(const LayerSpec& spec, Shape input, const Patches& patches)
      : Layer(input, patches.output(spec.filters)), patches_(patches), filters_(spec.filters) {
    declare("weight", {spec.kernel, spec.kernel, input.channels, filters_},
            Parameter::Role::weight);
    if (spec.bias) {
      declare("bias", {filters_}, Parameter::Role::bias);
    }
  }

  void prepare(Memory& memory, std::size_t /*rows*/, bool backward) const override {
    patches_.prepare(memory, backward);
    makeRoom(memory.partSums, backward ? threadCount() : 0, weightCount());
  }

  // sums = patches · W + b
  void forward(const Forward& pass) const override {
    const Matrix w{in(pass.values, weight), patches_.patchSize(), filters_};
    forEachGroup(pass.rows, [&](std::size_t first, std::size_t count, std::size_t part) {
      const Matrix x = patches_.of(pass.input + first * input().size(), count, pass.memory, part);
      multiply(x, w, in(pass.values, bias), pass.output + first * output().size());
    });
  }

  // error of a patch = delta · Wᵀ      gradient of W = patchesᵀ · delta      of b = Σ delta
  void backward(const Backward& pass) const override {
    const Matrix w{in(pass.values, weight), patches_.patchSize(), filters_};
    // Each thread adds up the gradient of its own images.
    const std::size_t parts = countParts(pass.rows, workPerImage());
    float* partSums = pass.memory.partSums.data();
    std::fill_n(partSums, parts * weightCount(), 0.0F);
    forEachGroup(pass.rows, [&](std::size_t first, std::size_t count, std::size_t part) {
      const Matrix x = patches_.of(pass.input + first * input().size(), count, pass.memory, part);
      const Matrix delta{pass.delta + first * output().size(), x.rows, filters_};
      if (pass.inputError != nullptr) {
        patches_.sendBack(delta, w, pass.inputError + first * input().size(), pass.memory, part);
      }
      addProduct(x.transposed(), delta, 1, partSums + part * weightCount());
    });
    for (std::size_t part = 0; part < parts; ++part) {
      addScaled(partSums + part * weightCount(), weightCount(), pass.scale,
                in(pass.gradients, weight));
    }
    if (float* gradient = in(pass.gradients, bias)) {
      addColumnSums({pass.rows * output().positions(), filters_}, pass.delta, pass.scale, gradient);
    }
  }

private:
  [[nodiscard]] std::size_t weightCount() const { return patches_.patchSize() * filters_; }

  [[nodiscard]] std::size_t workPerImage() const {
    constexpr std::size_t plenty = 1 << 15;  // of each factor; more could overflow 32 bits
    return std::min(weightCount(), plenty) * std::min(output().positions(), plenty);
  }

  /// Calls body(first image, count, part) for groups of images, on several threads.
  template <class Body>
  void forEachGroup(std::size_t images, const Body& body) const {
    parallelFor(images, workPerImage(), [&](std::size_t begin, std::size_t end, std::size_t part) {
      for (std::size_t first = begin; first < end; first += patches_.groupSize()) {
        body(first, std::min(patches_.groupSize(), end - first), part);
      }
    });
  }

  enum : std::uint8_t { weight, bias };
  Patches patches_;
  std::size_t filters_;
};

}  // namespace

std::unique_ptr<Layer> makeConv(const LayerSpec& spec, Shape input) {
  requirePositive(spec.filters, "filters");
  requirePositive(spec.kernel, "kernel");
  // With padding, a kernel beyond twice the image would have edges that never meet a pixel.
  const std::size_t largest = spec.padding == Padding::same
                                  ? 2 * std::max(input.height, input.width) + 1
                                  : std::min(input.height, input.width);
  if (spec.kernel > largest) {
    throw Error(sentence("a kernel of ", spec.kernel, " does not fit its input of ", input.height,
                         " × ", input.width, "."));
  }
  const std::size_t border = spec.padding == Padding::same ? spec.kernel - 1 : 0;
  requireRowFits({input.height + border, input.width + border, input.channels});
  return std::make_unique<Conv>(spec, input, Patches(input, spec.kernel, spec.padding));
}

}  // namespace inkling
