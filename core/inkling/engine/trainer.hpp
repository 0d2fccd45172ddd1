#pragma once

#include "inkling/engine/buffer.hpp"
#include "inkling/engine/dataset.hpp"
#include "inkling/engine/network.hpp"
#include "inkling/engine/optimizer.hpp"
#include "inkling/engine/pass.hpp"
#include "inkling/engine/random.hpp"
#include "inkling/engine/training_options.hpp"

#include <cstddef>
#include <cstdint>
#include <vector>

namespace inkling {

/// What one call to the trainer did.
struct Progress {
  float loss = 0;  // the mean over the rows that it saw
  std::uint64_t rows = 0;
  std::uint64_t steps = 0;
  bool epochEnded = false;  // with its last step
};

/// Trains a network on a dataset. Both must outlive it.
///
/// If training runs away, a call throws DivergedError and puts back the last weights that were
/// seen to give a finite loss.
class Trainer {
public:
  Trainer(Network& network, const Dataset& data, const TrainingOptions& options);

  /// Runs to the end of the current epoch.
  Progress epoch();
  /// Runs this many batches, on into the next epoch if need be.
  Progress steps(std::uint64_t count);
  /// Runs until the time is up or the epoch ends, and at least one step.
  Progress runFor(double milliseconds);

  /// Applies from the next step. A new seed is ignored.
  void configure(const TrainingOptions& options);
  /// Starts a new epoch on other rows. The optimiser and the schedule carry on.
  void setData(const Dataset& data);

  [[nodiscard]] const TrainingOptions& options() const { return options_; }
  [[nodiscard]] std::uint64_t stepCount() const { return stepCount_; }
  [[nodiscard]] std::uint64_t epochCount() const { return epochCount_; }
  /// The rate of the next step.
  [[nodiscard]] float learningRate() const { return learningRateAt(options_, stepCount_); }

private:
  template <class Done>
  Progress runUntil(Done done);
  void makeRoomFor(const TrainingOptions& options, const Dataset& data);
  void startEpoch();
  float step(std::size_t rows, bool checkpoint);
  void requireFiniteValues();
  [[noreturn]] void rollBack();

  Network* network_;
  const Dataset* data_;
  TrainingOptions options_;
  Random random_;
  Pass pass_;
  Optimizer optimizer_;
  std::vector<std::uint32_t> order_;
  std::size_t position_ = 0;  // in order_
  Buffer inputs_;
  Buffer targets_;
  Buffer checkpoint_;
  std::uint64_t stepCount_ = 0;
  std::uint64_t epochCount_ = 0;
};

}  // namespace inkling
