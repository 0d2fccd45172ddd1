#include "inkling/tables/fitting/learner.hpp"

#include "inkling/engine/evaluation.hpp"
#include "inkling/engine/parallel.hpp"
#include "inkling/tables/fitting/ensemble.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace inkling {
namespace {

Preparation prepared(const Problem& problem, const RowList& rows) {
  Preparation preparation = problem.outline;
  measureFeatures(preparation.features, problem.sources, rows);
  return preparation;
}

}  // namespace

Learner::Learner(const Problem& problem, const Splitter& splitter, const RowList& rows,
                 bool thorough, std::uint64_t seed)
    : problem_(&problem),
      random_(seed),
      preparation_(prepared(problem, rows)),
      encoder_(preparation_, problem.sources),
      plan_(planFor(preparation_, rows.size(), thorough)) {
  if (!problem.classifies()) {
    double sum = 0;
    double squares = 0;
    for (const std::uint32_t row : rows) {
      sum += problem.answers[row];
    }
    const double mean = sum / static_cast<double>(rows.size());
    for (const std::uint32_t row : rows) {
      const double distance = problem.answers[row] - mean;
      squares += distance * distance;
    }
    const auto deviation =
        static_cast<float>(std::sqrt(squares / static_cast<double>(rows.size())));
    mean_ = static_cast<float>(mean);
    deviation_ = std::isnormal(deviation) ? deviation : 1;
  }

  const RowList used = sampleOf(rows, plan_.mostRows, random_);
  // With so few rows, each is worth more to learn from than to check with.
  constexpr std::size_t tooFewToSpare = 20;
  if (splitter.distinctRows() >= tooFewToSpare) {
    splits_ = splitter.split(used, plan_.folds, plan_.splits, random_);
  }
  if (splits_.empty()) {
    splits_.push_back({used, used});
  }
}

Dataset Learner::datasetOf(const RowList& rows, bool withRamps) const {
  std::vector<float> answers;
  for (const std::uint32_t row : rows) {
    answers.push_back(
        static_cast<float>((static_cast<double>(problem_->answers[row]) - mean_) / deviation_));
  }
  return {rows.size(), encoder_.encode(rows, withRamps),
          problem_->classifies() ? oneHot(answers, preparation_.outputs()) : answers};
}

void Learner::startSplit(const Split& split) {
  std::array<std::shared_ptr<const Lesson>, 2> lessons;  // without ramps, and with
  for (const Recipe& recipe : plan_.recipes) {
    const bool ramps = recipe.ramps && preparation_.inputs() > preparation_.plainInputs();
    auto& lesson = lessons[ramps ? 1 : 0];
    if (lesson == nullptr) {
      lesson = std::make_shared<Lesson>(
          Lesson{datasetOf(split.training, ramps), datasetOf(split.heldOut, ramps)});
    }
    members_.push_back(std::make_unique<Member>(recipe, lesson, plan_.work, random_.next()));
  }
}

void Learner::advance() {
  std::vector<Member*> active;
  for (const auto& member : members_) {
    if (!member->done() && active.size() < threadCount()) {
      active.push_back(member.get());
    }
  }
  const std::size_t started = members_.size() / plan_.recipes.size();
  if (active.size() < threadCount() && started < splits_.size()) {
    startSplit(splits_[started]);
    return;
  }
  constexpr double millisecondsAtOnce = 3;
  constexpr std::size_t muchWork = 100'000'000;
  parallelFor(active.size(), muchWork, [&](std::size_t begin, std::size_t end, std::size_t) {
    for (std::size_t i = begin; i < end; ++i) {
      active[i]->advance(millisecondsAtOnce);
    }
  });
}

bool Learner::done() const { return progress() == 1; }

double Learner::progress() const {
  double sum = 0;
  for (const auto& member : members_) {
    sum += member->progress();
  }
  return sum / static_cast<double>(splits_.size() * plan_.recipes.size());
}

void Learner::addNotices(std::vector<std::string>& notices) const {
  const std::size_t used = splits_[0].training.size() + splits_[0].heldOut.size();
  if (used == plan_.mostRows) {
    notices.push_back(
        sentence("To stay within memory, the model learned from ", used, " rows drawn at random."));
  }
}

Network Learner::network() const {
  const std::size_t recipes = plan_.recipes.size();
  std::vector<WeightedNetwork> parts;
  std::vector<std::vector<float>> outputs(recipes);
  std::vector<float> targets;
  for (std::size_t i = 0; i < members_.size(); ++i) {
    const Dataset& validation = members_[i]->lesson().validation;
    parts.push_back({members_[i]->result(), 0});
    const std::vector<float> more = predict(parts.back().network, validation);
    outputs[i % recipes].insert(outputs[i % recipes].end(), more.begin(), more.end());
    if (i % recipes == 0) {
      targets.insert(targets.end(), validation.targets().begin(), validation.targets().end());
    }
  }
  const std::vector<float> shares = chooseShares(outputs, targets, preparation_.outputs());
  for (std::size_t i = 0; i < parts.size(); ++i) {
    parts[i].weight = shares[i % recipes] * deviation_ / static_cast<float>(splits_.size());
  }
  std::erase_if(parts, [](const WeightedNetwork& part) { return part.weight == 0; });
  return merge(parts, preparation_.inputs(), mean_, problem_->classifies());
}

}  // namespace inkling
