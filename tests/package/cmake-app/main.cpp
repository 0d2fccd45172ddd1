#include <inkling/engine/neural_network.hpp>

#include <array>
#include <cstdio>

int main() {
  constexpr std::array left{1.0F, 0.0F};
  constexpr std::array right{0.0F, 1.0F};

  inkling::NeuralNetwork network(2, 4, 1, 1.0F);
  for (int epoch = 0; epoch < 1000; ++epoch) {
    network.train(left, std::array{0.01F});
    network.train(right, std::array{0.99F});
  }
  std::printf("%.0f %.0f\n", network.query(left)[0], network.query(right)[0]);
}
