#include "engine_support.hpp"
#include "inkling/kernels/product.hpp"

#include <catch2/catch_test_macros.hpp>

#include <array>
#include <limits>

using namespace inkling;
using namespace inkling::testing;

namespace {

struct Case {
  std::size_t rows;
  std::size_t depth;
  std::size_t columns;
  float density;
};

/// base + scale · a · b
std::vector<double> plainProduct(const Matrix& a, const Matrix& b, const Matrix& base,
                                 float scale) {
  std::vector<double> result;
  for (std::size_t row = 0; row < a.rows; ++row) {
    for (std::size_t column = 0; column < b.columns; ++column) {
      double sum = 0;
      for (std::size_t k = 0; k < a.columns; ++k) {
        sum += static_cast<double>(a.at(row, k)) * b.at(k, column);
      }
      result.push_back(base.at(row, column) + scale * sum);
    }
  }
  return result;
}

/// The five ways in which the layers use the product.
void checkProducts(Random& random, Case shape) {
  const auto [rows, depth, columns, density] = shape;
  CAPTURE(rows, depth, columns, density);
  const auto left = randomValues(random, rows * depth, density);
  const auto right = randomValues(random, depth * columns);
  const auto bias = randomValues(random, columns);
  // Each of `depth` additions rounds a partial sum of about √depth by half an epsilon at most.
  const double tolerance =
      4 * std::numeric_limits<float>::epsilon() * static_cast<double>(depth + 1);

  const auto check = [&](const Matrix& a, const Matrix& b, bool adds, const float* biases) {
    auto result = randomValues(random, rows * columns);
    const float zero = 0;
    Matrix base{&zero, rows, columns, 0, 0};
    if (adds || biases != nullptr) {
      base = adds ? Matrix{result.data(), rows, columns} : Matrix{biases, rows, columns, 0};
    }
    const auto expected = plainProduct(a, b, base, adds ? -0.5F : 1);
    if (adds) {
      addProduct(a, b, -0.5F, result.data());
    } else {
      multiply(a, b, biases, result.data());
    }
    requireClose(result, expected, tolerance);
  };

  const Matrix a{left.data(), rows, depth};
  const Matrix b{right.data(), depth, columns};
  check(a, b, false, bias.data());
  check(a, Matrix{right.data(), columns, depth}.transposed(), false, nullptr);
  check(Matrix{left.data(), depth, rows}.transposed(), b, true, nullptr);

  std::vector<std::uint32_t> offsets(std::max(rows, depth));
  for (std::uint32_t& offset : offsets) {
    offset = static_cast<std::uint32_t>(random.below((left.size() + 1) / 2));
  }
  const Matrix scattered{left.data(), rows, depth, 0, 0, offsets.data(), offsets.data()};
  check(scattered, b, false, bias.data());
  check(scattered, b, true, nullptr);
}

}  // namespace

TEST_CASE("products of every width match plain ones") {
  Random random(1);
  for (std::size_t columns = 1; columns <= 150; ++columns) {
    checkProducts(random, {1, 3, columns, 1});
    checkProducts(random, {9, 1, columns, 0.5F});
    checkProducts(random, {11, 5, columns, 1});
  }
}

TEST_CASE("products of awkward shapes, dense and sparse, match plain ones") {
  constexpr std::array<std::size_t, 14> sizes{1, 2, 3, 4, 7, 8, 10, 17, 33, 64, 97, 129, 257, 785};
  Random random(2);
  const auto size = [&] { return sizes[random.below(sizes.size())]; };
  for (int done = 0; done < 300;) {
    const Case shape{size(), size(), size(), std::array{1.0F, 0.5F, 0.15F, 0.0F}[random.below(4)]};
    if (shape.rows * shape.depth * shape.columns < 600'000) {
      checkProducts(random, shape);
      ++done;
    }
  }
}

TEST_CASE("sparse products of whole strips match plain ones") {
  Random random(4);
  // One, two, three and four strips, of seven vectors and of eight.
  for (const std::size_t columns : {28, 56, 84, 112, 32, 64, 96, 128, 256, 512}) {
    checkProducts(random, {24, 50, columns, 0.2F});
    checkProducts(random, {128, 120, columns, 0.3F});
  }
}

TEST_CASE("products that threads share match plain ones", "[threads]") {
  const Threads threads(2);
  Random random(3);
  for (const float density : {1.0F, 0.25F}) {
    checkProducts(random, {259, 300, 67, density});
    checkProducts(random, {67, 300, 259, density});
  }
  checkProducts(random, {1, 1001, 999, 1});
  checkProducts(random, {1001, 1, 999, 1});
}
