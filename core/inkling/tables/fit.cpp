#include "inkling/tables/fit.hpp"

#include <algorithm>

namespace inkling {
namespace {

constexpr std::size_t usualFolds = 5;
/// Up to here every row gets its turn at being held out. Beyond, a fifth says enough.
constexpr std::size_t mostRowsToCrossValidate = 5000;
constexpr std::size_t mostCellsToCrossValidate = 500'000;
constexpr std::size_t mostRowsHeldOut = 10'000;
/// Beyond this, the rows held out would add too little to be worth training again.
constexpr std::size_t mostRowsToRetrain = 50'000;
constexpr double workForImportances = 1e10;

}  // namespace

Fitter::Fitter(const Table& table, const FitOptions& options)
    : problem_(table, options), splitter_(problem_), random_(options.seed), findings_(problem_) {
  const std::size_t rows = problem_.rows.size();
  const bool small =
      rows <= mostRowsToCrossValidate && rows * problem_.sources.size() <= mostCellsToCrossValidate;
  const std::size_t folds =
      std::min(std::max(usualFolds, rows / mostRowsHeldOut), splitter_.distinctRows());
  splits_ = splitter_.split(problem_.rows, folds, small ? folds : 1, random_);
  keepsTestedModel_ = rows > mostRowsToRetrain;
}

void Fitter::advance() {
  const bool isFinal = split_ == splits_.size();
  if (learner_ == nullptr) {
    const RowList& rows = isFinal ? problem_.rows : splits_[split_].training;
    learner_ = std::make_unique<Learner>(problem_, splitter_, rows, isFinal, random_.next());
  } else if (!learner_->done()) {
    learner_->advance();
  } else if (isFinal) {
    finish();
  } else if (!shuffler_) {
    startTest();
  } else {
    testNextColumn();
  }
}

void Fitter::startTest() {
  const Network network = learner_->network();
  const RowList& rows = splits_[split_].heldOut;
  const std::vector<float> answers =
      answersOf(learner_->encoder().predict(network, rows), network.outputSize());
  findings_.rows.insert(findings_.rows.end(), rows.begin(), rows.end());
  findings_.answers.insert(findings_.answers.end(), answers.begin(), answers.end());

  places_ = learner_->preparation().places();
  const double work = workForImportances / static_cast<double>(places_.size() * splits_.size());
  shuffler_.emplace(network, learner_->encoder(), rows, work, random_);
  shuffler_->scoreUnshuffled(findings_.unshuffled);
}

void Fitter::testNextColumn() {
  shuffler_->scoreShuffled(learner_->preparation().features[column_], places_[column_],
                           findings_.shuffled[column_]);
  if (++column_ == places_.size()) {
    column_ = 0;
    shuffler_.reset();
    ++split_;
    if (!keepsTestedModel_) {
      learner_.reset();
    }
  }
}

void Fitter::finish() {
  report_ = reportOf(problem_, splitter_, splits_, findings_, random_);
  learner_->addNotices(report_.notices);
  Network network = learner_->network();
  network.metadata[preparationKey] = toJson(learner_->preparation());
  network.metadata[inputsKey] = describeInputs(learner_->preparation());
  model_ = std::move(network);
}

double Fitter::progress() const {
  const auto tests = static_cast<double>(splits_.size());
  const double finalShare = keepsTestedModel_ ? 0 : 0.5;
  const double learned = learner_ == nullptr ? 0 : learner_->progress();
  if (split_ == splits_.size()) {
    return 1 - finalShare * (1 - learned);
  }
  const double tested = static_cast<double>(column_) / static_cast<double>(problem_.sources.size());
  return (1 - finalShare) * (static_cast<double>(split_) + 0.9 * learned + 0.1 * tested) / tests;
}

Fitted fit(const Table& table, const FitOptions& options) {
  Fitter fitter(table, options);
  while (!fitter.done()) {
    fitter.advance();
  }
  return {fitter.model(), fitter.report()};
}

}  // namespace inkling
