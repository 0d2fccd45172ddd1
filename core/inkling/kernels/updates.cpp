#include "inkling/kernels/updates.hpp"

#include "inkling/engine/parallel.hpp"
#include "inkling/kernels/simd.hpp"

#include <cmath>

namespace inkling {

using simd::multiplyAdd;

namespace {

/// Rounds what is below about 10⁻²⁷ to zero. A value that only decays, such as the moment of an
/// input that is always zero, would turn subnormal and slow, and WebAssembly cannot flush those.
struct Flush {
  float rounder = simd::hidden(1e-20F);

  template <class V>
  INKLING_INLINE V operator()(V x) const {
    return (x + rounder) - rounder;
  }
};

/// w −= change(lanes, index, gradient), with the penalties and the decay that all optimisers share.
template <bool Regularised, class Change>
void applyTo(const Update update, std::size_t begin, std::size_t end, const Change change) {
  const float kept = 1 - update.rate * update.weightDecay;
  const Flush flushed;
  simd::forEachVector(begin, end, [&]<class L>(L lanes, std::size_t i) INKLING_INLINE {
    using V = typename L::Vector;
    V weight = L::load(update.values + i);
    V gradient = L::load(update.gradients + i);
    if constexpr (Regularised) {
      if (update.l1 != 0 || update.l2 != 0) {
        const V pull = V(update.l1) | (weight & V(-0.0F));
        gradient += xsimd::select(weight != V(0.0F), pull, V(0.0F));
        gradient = multiplyAdd(weight, V(update.l2), gradient);
      }
      weight = flushed(weight * kept);
    }
    L::store(update.values + i, weight - change(lanes, i, gradient));
    L::store(update.gradients + i, V(0.0F));
  });
}

template <class Change>
void apply(const Update& update, const Change& change) {
  parallelFor(update.count, 16, [&](std::size_t begin, std::size_t end, std::size_t) {
    if (update.weightDecay != 0 || update.l1 != 0 || update.l2 != 0) {
      applyTo<true>(update, begin, end, change);
    } else {
      applyTo<false>(update, begin, end, change);
    }
  });
}

}  // namespace

void updateBySgd(const Update& update, float momentum, float* velocity) {
  const Flush flushed;
  apply(update, [=, rate = update.rate]<class L, class V>(L, std::size_t i, V gradient) {
    const V moving = flushed(multiplyAdd(L::load(velocity + i), V(momentum), gradient));
    L::store(velocity + i, moving);
    return moving * rate;
  });
}

void updateByAdam(const Update& update, const AdamStep& step, float* means, float* squares) {
  // Both corrections move out of the loop, into the rate and ε.
  const double root = std::sqrt(1 - step.beta2Power);
  const auto rate = static_cast<float>(update.rate * root / (1 - step.beta1Power));
  const auto epsilon = static_cast<float>(step.epsilon * root);
  const float beta1 = step.beta1;
  const float beta2 = step.beta2;
  const float floor = simd::hidden(1e-34F);  // keeps v normal; its root is far below ε
  const Flush flushed;
  apply(update, [=]<class L, class V>(L, std::size_t i, V gradient) INKLING_INLINE {
    const V mean = flushed(multiplyAdd(L::load(means + i), V(beta1), gradient * (1 - beta1)));
    const V square = multiplyAdd(L::load(squares + i), V(beta2),
                                 multiplyAdd(gradient * (1 - beta2), gradient, V(floor)));
    L::store(means + i, mean);
    L::store(squares + i, square);
    return mean * rate / (xsimd::sqrt(square) + epsilon);
  });
}

}  // namespace inkling
