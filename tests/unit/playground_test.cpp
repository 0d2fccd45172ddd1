#include "inkling/error.hpp"
#include "inkling/playground/exercise.hpp"
#include "inkling/playground/point_sets.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <catch2/matchers/catch_matchers_vector.hpp>

#include <algorithm>
#include <cmath>

using namespace inkling;
using Catch::Matchers::Approx;
using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::WithinAbs;
using Floats = std::vector<float>;

namespace {

Examples xorTable() { return {2, 2, {0, 0, 0, 1, 1, 0, 1, 1}, {0, 1, 1, 0}}; }

/// Each row's only input is its number, and so is its answer.
Examples numberedRows(int count) {
  Examples examples{1, 0, {}, {}};
  for (int row = 0; row < count; ++row) {
    examples.inputs.push_back(static_cast<float>(row));
  }
  examples.answers = examples.inputs;
  return examples;
}

}  // namespace

TEST_CASE("A point set follows its seed, stays in its square and has even classes") {
  const char* name = GENERATE("circle", "quadrants", "blobs", "spiral", "three");
  const Examples points = makePointSet(name, 300, 1, 7);
  CHECK(points.inputs == makePointSet(name, 300, 1, 7).inputs);
  CHECK(points.inputs != makePointSet(name, 300, 1, 8).inputs);
  CHECK(points.inputs != makePointSet(name, 300, 0, 7).inputs);
  CHECK(std::ranges::all_of(points.inputs, [](float value) { return std::abs(value) <= 1; }));
  CHECK(static_cast<std::size_t>(std::ranges::count(points.answers, 1.0F)) == 300 / points.classes);
}

TEST_CASE("Without noise, the sets have the shapes of their names") {
  const Examples circle = makePointSet("circle", 200, 0, 1);
  const Examples quadrants = makePointSet("quadrants", 200, 0, 1);
  const Examples sine = makePointSet("sine", 200, 0, 1);
  for (std::size_t row = 0; row < 200; ++row) {
    const float radius = std::hypot(circle.inputs[2 * row], circle.inputs[2 * row + 1]);
    CHECK((radius > 0.5F) == (circle.answers[row] == 1));
    const float product = quadrants.inputs[2 * row] * quadrants.inputs[2 * row + 1];
    CHECK((product < 0) == (quadrants.answers[row] == 1));
    CHECK_THAT(sine.answers[row], WithinAbs(std::sin(sine.inputs[row]), 1e-6));
  }
  CHECK(std::ranges::max(sine.inputs) - std::ranges::min(sine.inputs) > 6);
}

TEST_CASE("A split keeps every row once, and added rows only train") {
  ExerciseOptions options;
  options.testShare = 0.33F;
  const Exercise plain(numberedRows(150), options);
  CHECK(plain.trainingRows() == 100);
  CHECK(plain.examples().inputs == plain.examples().answers);
  CHECK(plain.examples().inputs != numberedRows(150).inputs);
  CHECK(std::ranges::is_permutation(plain.examples().inputs, numberedRows(150).inputs));

  options.added = {-1, -2};
  const Exercise extended(numberedRows(150), options);
  Floats expected = plain.examples().answers;
  expected.insert(expected.begin() + 100, -2);
  CHECK(extended.trainingRows() == 101);
  CHECK(extended.examples().answers == expected);
}

TEST_CASE("Standard scaling looks at the training rows alone") {
  ExerciseOptions options;
  options.testShare = 0.5F;
  options.scaling = InputScaling::standard;
  const Exercise exercise(numberedRows(4), options);
  Floats scaled = exercise.prepare(std::span(exercise.examples().inputs).first(2));
  std::ranges::sort(scaled);
  CHECK_THAT(scaled, Approx(Floats{-1, 1}));

  const Exercise constant({1, 0, {5, 5, 5, 5}, {1, 2, 3, 4}}, options);
  CHECK(constant.prepare(Floats{5}) == Floats{0});
}

TEST_CASE("The article's scalings and targets") {
  ExerciseOptions options;
  options.softTargets = true;
  options.scaling = InputScaling::soft;
  const Exercise gate(xorTable(), options);
  CHECK_THAT(gate.prepare(Floats{0, 1}), Approx(Floats{0.01F, 0.99F}));
  CHECK(gate.targets() == Floats{0.01F, 0.99F, 0.99F, 0.01F});

  options.scaling = InputScaling::maximum;
  const Exercise flowers({1, 3, {2, 8}, {2, 0}}, options);
  CHECK_THAT(flowers.prepare(Floats{2, 8}), Approx(Floats{0.26F, 1.01F}));
  CHECK(flowers.targets() == Floats{0.01F, 0.01F, 0.99F, 0.99F, 0.01F, 0.01F});
  CHECK(flowers.answersFrom(Floats{0.1F, 0.7F, 0.2F}) == Floats{1});
}

TEST_CASE("Features and the grid") {
  ExerciseOptions options;
  for (const char* name : {"x", "y", "xx", "yy", "xy", "sinx", "siny"}) {
    options.features.push_back(featureNamed(name));
  }
  const Exercise exercise(xorTable(), options);
  CHECK_THAT(exercise.prepare(Floats{0.5F, -0.25F}),
             Approx(Floats{0.5F, -0.25F, 0.25F, 0.0625F, -0.125F, 1, -0.70710678F}));
  CHECK(exercise.grid(0, 4, 2) == Floats{1, 3, 3, 3, 1, 1, 3, 1});
}

TEST_CASE("Bad input is refused with its cause") {
  CHECK_THROWS_WITH(makePointSet("moon", 10, 0, 1), ContainsSubstring("circle, quadrants"));
  CHECK_THROWS_WITH(makePointSet("sine", 10, NAN, 1), ContainsSubstring("noise"));
  CHECK_THROWS_WITH(featureNamed("z"), ContainsSubstring("\"z\""));
  CHECK_THROWS_WITH(Exercise({2, 2, {0, 0}, {2}}, {}), ContainsSubstring("class from 0 to 1"));
  CHECK_THROWS_WITH(Exercise({2, 2, {0, 0}, {0, 1}}, {}), ContainsSubstring("answers"));
  CHECK_THROWS_WITH(Exercise(xorTable(), {}).prepare(Floats{1}), ContainsSubstring("2 values"));
}
