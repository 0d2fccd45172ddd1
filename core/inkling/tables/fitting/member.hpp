#pragma once

#include "inkling/engine/dataset.hpp"
#include "inkling/engine/network.hpp"
#include "inkling/engine/trainer.hpp"

#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <span>
#include <vector>

namespace inkling {

/// One way to build and train a network.
struct Recipe {
  std::size_t units = 0;  // in each of two hidden layers, or 0 for a linear model
  bool ramps = false;
  float learningRate = 0;
  float weightDecay = 0;
  float l2 = 0;
};

/// Rows to learn from, and rows that tell when to stop.
struct Lesson {
  Dataset training;
  Dataset validation;
};

/// Judges probabilities too: it is swayed less than their logarithm by one odd row.
double meanSquaredError(std::span<const float> outputs, std::span<const float> targets);

/// One network of an ensemble, trained until its validation error stops falling.
class Member {
public:
  /// `work` is the most multiplications that its forward passes may take in all.
  Member(const Recipe& recipe, std::shared_ptr<const Lesson> lesson, double work,
         std::uint64_t seed);
  Member(const Member&) = delete;
  Member(Member&&) = delete;
  Member& operator=(const Member&) = delete;
  Member& operator=(Member&&) = delete;
  ~Member() = default;

  /// Trains for about this long. Where the pauses fall makes no difference to the result.
  void advance(double milliseconds);
  [[nodiscard]] bool done() const { return done_; }
  /// From 0 to 1, at a guess.
  [[nodiscard]] double progress() const;

  /// The best network so far, without a final softmax.
  [[nodiscard]] Network result() const;
  [[nodiscard]] const Lesson& lesson() const { return *lesson_; }

private:
  void endRound();

  Recipe recipe_;
  std::shared_ptr<const Lesson> lesson_;
  Network network_;
  Network average_;  // of the recent weights, which predicts better than any one of them
  std::vector<float> kept_;
  Trainer trainer_;
  std::uint64_t stepsInRound_;
  std::uint64_t maxRounds_;
  std::uint64_t round_ = 0;
  std::uint64_t lastGain_ = 0;  // the round
  double leastError_ = std::numeric_limits<double>::infinity();
  double errorAtLastGain_ = leastError_;
  bool done_ = false;
};

}  // namespace inkling
