// The kernels that go over values one by one, each against a plain loop.

#include "engine_support.hpp"
#include "inkling/kernels/activations.hpp"
#include "inkling/kernels/columns.hpp"
#include "inkling/kernels/dropout.hpp"
#include "inkling/kernels/pooling.hpp"
#include "inkling/kernels/rows.hpp"
#include "inkling/kernels/updates.hpp"

#include <catch2/catch_test_macros.hpp>

#include <algorithm>
#include <limits>

using namespace inkling;
using namespace inkling::testing;

namespace {

template <class Value>
std::vector<double> tabulate(std::size_t count, const Value& value) {
  std::vector<double> values(count);
  for (std::size_t i = 0; i < count; ++i) {
    values[i] = value(i);
  }
  return values;
}

void checkColumns(Random& random, Extent extent) {
  const std::size_t rows = extent.rows;
  const std::size_t columns = extent.columns;
  CAPTURE(rows, columns);
  const auto x = randomValues(random, rows * columns);
  const auto y = randomValues(random, rows * columns);
  const auto p = randomValues(random, columns);
  const auto q = randomValues(random, columns);
  const auto checkSums = [&](const auto& kernel, const auto& term) {
    auto sums = q;
    kernel(sums.data());
    std::vector<double> expected(q.begin(), q.end());
    for (std::size_t i = 0; i < x.size(); ++i) {
      expected[i % columns] += term(i, static_cast<double>(x[i]) - p[i % columns]);
    }
    requireClose(sums, expected, 2e-6 * static_cast<double>(rows + 1));
  };
  checkSums([&](float* sums) { addColumnSums(extent, x.data(), 2, sums); },
            [&](std::size_t i, double) { return 2 * x[i]; });
  checkSums([&](float* sums) { addColumnSquares(extent, x.data(), p.data(), 0.5F, sums); },
            [&](std::size_t, double distance) { return distance * distance / 2; });
  checkSums([&](float* sums) { addColumnProducts(extent, x.data(), p.data(), y.data(), sums); },
            [&](std::size_t i, double distance) { return distance * y[i]; });

  std::vector<float> result(x.size());
  const ColumnLines lines{p.data(), q.data(), p.data()};
  const auto line = [&](std::size_t i) {
    return (x[i] - p[i % columns]) * q[i % columns] + p[i % columns];
  };
  mapColumns(extent, x.data(), lines, result.data());
  requireClose(result, tabulate(x.size(), line), 1e-6);
  mixColumns(extent, x.data(), lines, y.data(), q.data(), result.data());
  requireClose(result, tabulate(x.size(), [&](auto i) { return line(i) + y[i] * q[i % columns]; }),
               1e-6);
}

void checkActivations(Random& random, std::size_t count) {
  CAPTURE(count);
  auto x = randomValues(random, count);
  for (float& value : x) {
    value *= std::array{1e-3F, 1.0F, 8.0F, 200.0F, 1e30F}[random.below(5)];
  }
  const auto check = [&](Activation activation, const auto& value, const auto& slope) {
    auto y = x;
    activate(activation, {1, count}, y.data());
    requireClose(y, tabulate(count, [&](auto i) { return value(double{x[i]}); }), 4e-7);
    std::vector<float> errors(count, 2);
    applySlope(activation, {1, count}, y.data(), errors.data());
    requireClose(errors, tabulate(count, [&](auto i) { return 2 * slope(double{y[i]}); }), 4e-7);
  };
  check(
      Activation::sigmoid, [](double z) { return 1 / (1 + std::exp(-z)); },
      [](double y) { return y * (1 - y); });
  check(
      Activation::tanh, [](double z) { return std::tanh(z); }, [](double y) { return 1 - y * y; });
  check(
      Activation::relu, [](double z) { return std::max(z, 0.0); },
      [](double y) { return y > 0 ? 1.0 : 0.0; });
}

/// Three steps of each optimiser, against the formulas of Polyak, of Kingma and Ba, and of
/// Loshchilov and Hutter.
void checkUpdates(Random& random, std::size_t count, bool adam, float penalty) {
  CAPTURE(count, adam, penalty);
  constexpr double rate = 0.1;
  auto weights = randomValues(random, count, 0.9F);
  std::vector<float> first(count);
  std::vector<float> second(count);
  std::vector<double> m(count);
  std::vector<double> v(count);
  for (int t = 1; t <= 3; ++t) {
    auto gradients = randomValues(random, count);
    const auto expected = tabulate(count, [&](std::size_t i) {
      const float w = weights[i];
      const float sign = w > 0 ? 1.0F : (w < 0 ? -1.0F : 0.0F);
      const double g =
          static_cast<double>(gradients[i] + 2 * penalty * sign) + 3 * penalty * double{w};
      m[i] = 0.9 * m[i] + (adam ? 0.1 : 1) * g;
      v[i] = 0.99 * v[i] + 0.01 * g * g;
      const double corrected =
          m[i] / (1 - std::pow(0.9, t)) / (std::sqrt(v[i] / (1 - std::pow(0.99, t))) + 1e-2);
      return w - rate * (adam ? corrected : m[i]) - rate * penalty * w;
    });
    const Update update{count,   weights.data(), gradients.data(), rate,
                        penalty, 2 * penalty,    3 * penalty};
    if (adam) {
      updateByAdam(update, {0.9F, 0.99F, 1e-2F, std::pow(0.9, t), std::pow(0.99, t)}, first.data(),
                   second.data());
    } else {
      updateBySgd(update, 0.9F, first.data());
    }
    requireClose(weights, expected, 2e-6);
    requireClose(gradients, std::vector<float>(count), 0);
  }
}

}  // namespace

TEST_CASE("column kernels match plain loops") {
  Random random(1);
  for (std::size_t columns = 1; columns <= 70; ++columns) {
    for (const std::size_t rows : {1, 2, 9, 67}) {
      checkColumns(random, {rows, columns});
    }
  }
}

TEST_CASE("activations and updates match their formulas at every length") {
  Random random(2);
  for (std::size_t count = 1; count <= 70; ++count) {
    checkActivations(random, count);
    checkUpdates(random, count, count % 3 != 0, count % 2 == 0 ? 0 : 0.03F);
  }
}

TEST_CASE("kernels that threads share match plain loops", "[threads]") {
  const Threads threads(2);
  Random random(3);
  checkColumns(random, {30'001, 7});
  checkColumns(random, {1'001, 203});
  checkActivations(random, 200'003);
  checkUpdates(random, 60'001, true, 0.03F);
}

TEST_CASE("rows are copied, transposed, added and measured") {
  Random random(4);
  for (std::size_t width = 1; width <= 70; ++width) {
    const std::size_t rows = 1 + width % 9;
    const auto x = randomValues(random, rows * width);
    std::vector<float> result(x.size());
    transpose(x.data(), width, rows, width, result.data(), rows);
    requireClose(result, tabulate(x.size(), [&](auto i) { return x[i % rows * width + i / rows]; }),
                 0);
    copyRows(x.data(), width, rows, width, result.data(), width);
    addScaled(x.data(), x.size(), 2, result.data());
    requireClose(result, tabulate(x.size(), [&](auto i) { return 3.0 * x[i]; }), 3e-7);

    double squares = 0;
    for (const float value : x) {
      squares += double{value} * value;
    }
    CHECK(std::abs(sumOfSquares(x.data(), x.size()) - squares) <= 1e-5 * squares);
    CHECK(allFinite(x.data(), x.size()));
    result[random.below(result.size())] = width % 2 == 0 ? NAN : -INFINITY;
    CHECK_FALSE(allFinite(result.data(), result.size()));
  }
}

TEST_CASE("a tie in a pooling window gives the error to one input") {
  const std::vector<float> input{1, 5, 5, 5};
  const float error = 3;
  float largest = 0;
  std::vector<float> inputError(4, 9);
  const Windows windows{1, {2, 2, 1}, 2};
  takeLargest(windows, input.data(), &largest);
  routeToLargest(windows, input.data(), &largest, &error, inputError.data());
  CHECK(inputError == std::vector<float>{0, 3, 0, 0});
}

TEST_CASE("dropout drops its share, keeps the mean, and differs from key to key") {
  const std::vector<float> ones(40'000, 1);
  std::vector<float> first(ones.size());
  std::vector<float> second(ones.size());
  dropValues(ones.data(), ones.size(), 0.2F, 7, first.data());
  dropValues(ones.data(), ones.size(), 0.2F, 1'000'003, second.data());
  const auto dropped = std::ranges::count(first, 0.0F);
  CHECK(std::abs(dropped - 8000) < 320);  // four standard deviations
  CHECK(dropped + std::ranges::count(first, 1.25F) == 40'000);
  addScaled(first.data(), first.size(), 1, second.data());
  CHECK(std::abs(std::ranges::count(second, 0.0F) - 1600) < 160);
}

TEST_CASE("the moments of an unused weight never turn subnormal") {
  float weight = 1;
  float gradient = 1;
  float mean = 0;
  float square = 0;
  bool subnormal = false;
  for (int step = 0; step < 3000; ++step) {
    updateByAdam({1, &weight, &gradient, 1e-3F}, {0.9F, 0.9F, 1e-8F, 0, 0}, &mean, &square);
    subnormal |= std::fpclassify(mean) == FP_SUBNORMAL || std::fpclassify(square) == FP_SUBNORMAL;
  }
  CHECK_FALSE(subnormal);
}
