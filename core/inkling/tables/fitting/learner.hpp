#pragma once

#include "inkling/engine/network.hpp"
#include "inkling/tables/fitting/encoder.hpp"
#include "inkling/tables/fitting/member.hpp"
#include "inkling/tables/fitting/plan.hpp"
#include "inkling/tables/fitting/splitter.hpp"

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

namespace inkling {

/// Makes one model from some of a problem's rows, and looks at no others. It measures the features,
/// trains every recipe on several splits of the rows, and merges those that did well.
class Learner {
public:
  /// A `thorough` model trains on more splits. The problem and the splitter must outlive it.
  Learner(const Problem& problem, const Splitter& splitter, const RowList& rows, bool thorough,
          std::uint64_t seed);
  Learner(const Learner&) = delete;
  Learner(Learner&&) = delete;
  Learner& operator=(const Learner&) = delete;
  Learner& operator=(Learner&&) = delete;
  ~Learner() = default;

  /// Does a few hundredths of a second of work.
  void advance();
  [[nodiscard]] bool done() const;
  [[nodiscard]] double progress() const;

  [[nodiscard]] const Preparation& preparation() const { return preparation_; }
  [[nodiscard]] const Encoder& encoder() const { return encoder_; }
  /// Once done. Its outputs are probabilities, or a number in the target's own units.
  [[nodiscard]] Network network() const;
  /// Says so if some rows had to be left out.
  void addNotices(std::vector<std::string>& notices) const;

private:
  void startSplit(const Split& split);
  [[nodiscard]] Dataset datasetOf(const RowList& rows, bool withRamps) const;

  const Problem* problem_;
  Random random_;
  Preparation preparation_;
  Encoder encoder_;
  Plan plan_;
  float mean_ = 0;  // of the answers, in a regression
  float deviation_ = 1;
  std::vector<Split> splits_;
  std::vector<std::unique_ptr<Member>> members_;  // [split, recipe]
};

}  // namespace inkling
