#pragma once

#include "inkling/playground/examples.hpp"
#include "inkling/playground/features.hpp"

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace inkling {

enum class InputScaling : std::uint8_t {
  none,
  standard,  // mean 0 and deviation 1 over the training rows
  maximum,   // value / the column's maximum + 0.01, as the first article treats Iris
  soft       // 0 and 1 become 0.01 and 0.99, as it treats XOR
};

struct ExerciseOptions {
  float testShare = 0;
  std::uint64_t seed = 0;
  InputScaling scaling = InputScaling::none;
  bool softTargets = false;       // 0.01 and 0.99, which a sigmoid can reach, for 0 and 1
  std::vector<Feature> features;  // of two columns; without any, the inputs are the columns
  std::vector<float> added;       // more training rows, each its inputs and then its answer
};

/// A small problem made ready for a network: split, scaled and encoded.
class Exercise {
public:
  Exercise(const Examples& examples, ExerciseOptions options);

  /// The training rows, with the added ones last, and then the test rows.
  [[nodiscard]] const Examples& examples() const { return examples_; }
  [[nodiscard]] std::size_t trainingRows() const { return trainingRows_; }

  /// Two classes share one output; more get one each.
  [[nodiscard]] std::size_t outputSize() const;
  /// [row, output]
  [[nodiscard]] std::vector<float> targets() const;

  /// A column's value reaches the network, or its features, as value · scale + offset.
  [[nodiscard]] std::span<const float> scales() const { return scales_; }
  [[nodiscard]] std::span<const float> offsets() const { return offsets_; }
  /// The network's inputs for any rows of the same columns.
  [[nodiscard]] std::vector<float> prepare(std::span<const float> rows) const;
  /// Each row's class or quantity, from the network's outputs.
  [[nodiscard]] std::vector<float> answersFrom(std::span<const float> outputs) const;

  /// Rows at the centres of `cells` equal steps along each of one or two columns. With two, they
  /// run as a picture's pixels do: left to right, from the top.
  [[nodiscard]] std::vector<float> grid(float low, float high, std::size_t cells) const;

private:
  void split(const Examples& examples);
  void addRow(std::span<const float> inputs, float answer);
  void fitScaling(std::size_t column);

  ExerciseOptions options_;
  Examples examples_;
  std::size_t trainingRows_ = 0;
  std::vector<float> scales_;
  std::vector<float> offsets_;
};

}  // namespace inkling
