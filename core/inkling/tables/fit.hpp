#pragma once

#include "inkling/tables/fitting/importance.hpp"
#include "inkling/tables/fitting/learner.hpp"
#include "inkling/tables/fitting/report.hpp"

#include <cstddef>
#include <memory>
#include <optional>
#include <vector>

namespace inkling {

/// Makes a model of a table, and finds out how good it is, a little at a time.
///
/// For each split, a Learner makes a model from the training rows, which is then tested on the
/// rows held out. The model that is handed over is made in the same way from all rows.
class Fitter {
public:
  /// The table must outlive it. Throws an Error if there is nothing to learn.
  Fitter(const Table& table, const FitOptions& options);
  Fitter(const Fitter&) = delete;
  Fitter(Fitter&&) = delete;
  Fitter& operator=(const Fitter&) = delete;
  Fitter& operator=(Fitter&&) = delete;
  ~Fitter() = default;

  /// Does a small piece of the work.
  void advance();
  [[nodiscard]] bool done() const { return model_.has_value(); }
  [[nodiscard]] double progress() const;

  /// Once done. The network's metadata holds its preparation, so it opens as a TableModel.
  [[nodiscard]] const Network& model() const { return model_.value(); }
  [[nodiscard]] const FitReport& report() const { return report_; }

private:
  void startTest();
  void testNextColumn();
  void finish();

  Problem problem_;
  Splitter splitter_;
  Random random_;
  std::vector<Split> splits_;
  std::size_t split_ = 0;  // the one being worked on; past the last comes the final model
  bool keepsTestedModel_ = false;

  std::unique_ptr<Learner> learner_;
  std::optional<ColumnShuffler> shuffler_;
  std::vector<InputPlace> places_;
  std::size_t column_ = 0;  // the feature to shuffle next

  Findings findings_;
  FitReport report_;
  std::optional<Network> model_;
};

struct Fitted {
  Network model;
  FitReport report;
};

/// Runs a Fitter to its end.
Fitted fit(const Table& table, const FitOptions& options = {});

}  // namespace inkling
