#include "inkling/engine/optimizer.hpp"

#include "inkling/kernels/updates.hpp"

#include <algorithm>

namespace inkling {

void Optimizer::prepare(const Network& network, const TrainingOptions& options) {
  if (!isPlainDescent(options)) {
    makeRoom(gradients_, 1, network.learnedEnd());
    makeRoom(velocity_, 1, network.learnedEnd());
    makeRoom(squares_, options.optimizer == OptimizerType::adam ? 1 : 0, network.learnedEnd());
  }
}

void Optimizer::reset() {
  for (Buffer* buffer : {&gradients_, &velocity_, &squares_}) {
    std::ranges::fill(*buffer, 0.0F);
  }
  beta1Power_ = beta2Power_ = 1;
}

void Optimizer::step(Network& network, const TrainingOptions& options, float rate) {
  // Below 10⁻³⁰ a power no longer matters, and it must not turn subnormal.
  beta1Power_ = std::max(beta1Power_ * options.beta1, 1e-30);
  beta2Power_ = std::max(beta2Power_ * options.beta2, 1e-30);

  const auto change = [&](std::size_t begin, std::size_t end, bool regularised) {
    Update update{end - begin, network.editValues().data() + begin, gradients() + begin, rate};
    if (regularised) {
      update.weightDecay = options.weightDecay;
      update.l1 = options.l1;
      update.l2 = options.l2;
    }
    switch (options.optimizer) {
      case OptimizerType::sgd:
        updateBySgd(update, options.momentum, velocity_.data() + begin);
        break;
      case OptimizerType::adam:
        updateByAdam(update,
                     {options.beta1, options.beta2, options.epsilon, beta1Power_, beta2Power_},
                     velocity_.data() + begin, squares_.data() + begin);
        break;
    }
  };
  change(0, network.weightsEnd(), true);
  change(network.weightsEnd(), network.learnedEnd(), false);
}

}  // namespace inkling
