#include "inkling/kernels/activations.hpp"

#include "inkling/engine/parallel.hpp"
#include "inkling/kernels/simd.hpp"

#include <algorithm>
#include <numbers>

namespace inkling {

using simd::multiplyAdd;

namespace {

/// eˣ = 2ⁿ · eʳ with |r| ≤ ½ ln 2, and eʳ from its series; good to about 3 parts in 10⁷.
/// It takes a third of the time of xsimd::exp, since it stops at e^±50, long after a sigmoid has
/// saturated and well before anything turns subnormal.
template <class V>
INKLING_INLINE inline V exponential(V x) {
  x = xsimd::min(xsimd::max(x, V(-50.0F)), V(50.0F));
  // Adding 1.5 · 2²³ rounds to a whole number and leaves it in the low bits; 127 is float's bias.
  const V rounder(0x1.8p23F + 127);
  const V rounded = multiplyAdd(x, V(std::numbers::log2e_v<float>), rounder);
  const V r = multiplyAdd(rounded - rounder, V(-std::numbers::ln2_v<float>), x);
  V series = multiplyAdd(r, V(1.0F / 720), V(1.0F / 120));
  series = multiplyAdd(r, series, V(1.0F / 24));
  series = multiplyAdd(r, series, V(1.0F / 6));
  series = multiplyAdd(r, series, V(0.5F));
  series = multiplyAdd(r, series, V(1.0F));
  series = multiplyAdd(r, series, V(1.0F));
  return series * xsimd::bitwise_cast<float>(xsimd::bitwise_cast<std::int32_t>(rounded) << 23);
}

// Each activation's value at x, and an error times its slope, which follows from the value y.

struct Sigmoid {
  static constexpr std::size_t work = 24;
  template <class V>
  static V value(V x) {
    return 1.0F / (1.0F + exponential(-x));
  }
  template <class V>
  static V timesSlope(V error, V y) {
    return error * y * (1.0F - y);
  }
};

struct Tanh {
  static constexpr std::size_t work = 24;
  template <class V>
  static V value(V x) {
    return 1.0F - 2.0F / (1.0F + exponential(x + x));
  }
  template <class V>
  static V timesSlope(V error, V y) {
    return error * (1.0F - y * y);
  }
};

struct Relu {
  static constexpr std::size_t work = 4;
  template <class V>
  static V value(V x) {
    return xsimd::max(x, V(0.0F));
  }
  template <class V>
  static V timesSlope(V error, V y) {
    return xsimd::select(y > V(0.0F), error, V(0.0F));
  }
};

template <class Body>
void withFunction(Activation activation, const Body& body) {
  switch (activation) {
    case Activation::sigmoid:
      return body(Sigmoid{});
    case Activation::tanh:
      return body(Tanh{});
    case Activation::relu:
      return body(Relu{});
    case Activation::linear:
    case Activation::softmax:
      return;
  }
}

void softmax(Extent extent, float* values) {
  float* const end = values + extent.rows * extent.columns;
  // Taking away a row's largest value changes nothing, but keeps eˣ from overflowing.
  for (float* row = values; row != end; row += extent.columns) {
    float largest = row[0];
    for (std::size_t i = 1; i < extent.columns; ++i) {
      largest = xsimd::max(simd::Lanes<1>::Vector(largest), simd::Lanes<1>::load(row + i)).first();
    }
    simd::forEachVector(0, extent.columns, [=]<class L>(L, std::size_t i) {
      L::store(row + i, L::load(row + i) - largest);
    });
  }
  simd::forEachVector(0, extent.rows * extent.columns, [=]<class L>(L, std::size_t i) {
    L::store(values + i, exponential(L::load(values + i)));
  });
  for (float* row = values; row != end; row += extent.columns) {
    float sum = 0;
    for (std::size_t i = 0; i < extent.columns; ++i) {
      sum += row[i];
    }
    simd::forEachVector(0, extent.columns, [=]<class L>(L, std::size_t i) {
      L::store(row + i, L::load(row + i) / sum);
    });
  }
}

/// Every output of a softmax depends on every sum: ∂yᵢ/∂xⱼ = yᵢ (δᵢⱼ − yⱼ).
void applySoftmaxSlope(Extent extent, const float* outputs, float* errors) {
  for (std::size_t row = 0; row < extent.rows; ++row) {
    const float* y = outputs + row * extent.columns;
    float* error = errors + row * extent.columns;
    float shared = 0;
    for (std::size_t i = 0; i < extent.columns; ++i) {
      shared += error[i] * y[i];
    }
    for (std::size_t i = 0; i < extent.columns; ++i) {
      error[i] = y[i] * (error[i] - shared);
    }
  }
}

}  // namespace

void activate(Activation activation, Extent extent, float* values) {
  if (activation == Activation::softmax) {
    softmax(extent, values);
  }
  withFunction(activation, [=]<class F>(F) {
    parallelFor(extent.rows * extent.columns, F::work, [=](auto begin, auto end, auto) {
      simd::forEachVector(begin, end, [values]<class L>(L, std::size_t i) {
        L::store(values + i, F::value(L::load(values + i)));
      });
    });
  });
}

void applySlope(Activation activation, Extent extent, const float* outputs, float* errors) {
  if (activation == Activation::softmax) {
    applySoftmaxSlope(extent, outputs, errors);
  }
  withFunction(activation, [=]<class F>(F) {
    parallelFor(extent.rows * extent.columns, Relu::work, [=](auto begin, auto end, auto) {
      simd::forEachVector(begin, end, [outputs, errors]<class L>(L, std::size_t i) {
        L::store(errors + i, F::timesSlope(L::load(errors + i), L::load(outputs + i)));
      });
    });
  });
}

}  // namespace inkling
