#include "inkling/tables/fitting/report.hpp"

#include "inkling/error.hpp"
#include "inkling/tables/sorting.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace inkling {
namespace {

double scoreOf(const Problem& problem, const RowList& rows, std::span<const float> answers) {
  Scorecard card(problem);
  card.add(rows, answers);
  return card.score();
}

void addErrors(FitReport& report, const Problem& problem, const Findings& findings) {
  constexpr std::size_t pointsToPlot = 2000;
  const std::size_t classes = problem.outline.labels.size();
  const std::size_t count = findings.rows.size();
  report.confusion.resize(classes * classes);
  for (std::size_t i = 0; i < count; ++i) {
    const float actual = problem.answers[findings.rows[i]];
    const float predicted = findings.answers[i];
    if (problem.classifies()) {
      ++report.confusion[static_cast<std::size_t>(actual) * classes +
                         static_cast<std::size_t>(predicted)];
      continue;
    }
    report.meanError +=
        std::abs(static_cast<double>(actual) - predicted) / static_cast<double>(count);
    if (i % ((count + pointsToPlot - 1) / pointsToPlot) == 0) {
      report.actual.push_back(actual);
      report.predicted.push_back(predicted);
    }
  }
}

void addColumns(FitReport& report, const Problem& problem, std::span<const Split> splits,
                const Findings& findings, Random& random) {
  std::vector<std::uint32_t> order(problem.sources.size());
  std::iota(order.begin(), order.end(), 0U);
  sortBy(order, [&](std::uint32_t feature) { return findings.shuffled[feature].score(); });

  constexpr std::size_t suspects = 8;
  double best = report.baseline + 0.9 * (1 - report.baseline);
  for (const std::uint32_t feature : order) {
    const std::string& name = problem.outline.features[feature].name;
    report.importances.push_back(
        {name, findings.unshuffled.score() - findings.shuffled[feature].score()});
    if (report.importances.size() <= suspects && order.size() > 1) {
      if (const double alone = scoreAlone(problem, feature, splits, random); alone > best) {
        best = alone;
        report.giveaway = {name, alone};
      }
    }
  }
}

void addNotices(FitReport& report, const Problem& problem, const Splitter& splitter) {
  report.notices = problem.notices;
  if (splitter.repeatsAreChance()) {
    report.notices.emplace_back(
        "These columns allow so few different rows that repeats count as separate observations, "
        "so the same values turn up both in training and in testing.");
  } else if (const std::size_t repeats = report.rowsUsed - splitter.distinctRows(); repeats > 0) {
    report.notices.push_back(sentence("Found ", countOf(repeats, "repeated row"),
                                      ". No row was tested on a model that had seen its copy."));
  }
  constexpr std::size_t fewRows = 50;
  if (report.rowsScored < fewRows) {
    report.notices.push_back(sentence("With only ", countOf(report.rowsScored, "row"),
                                      " to test on, the score is rough."));
  }
}

}  // namespace

FitReport reportOf(const Problem& problem, const Splitter& splitter, std::span<const Split> splits,
                   const Findings& findings, Random& random) {
  FitReport report;
  report.folds = splits.size();
  report.rowsUsed = problem.rows.size();
  report.rowsScored = findings.rows.size();
  report.rowsWithoutTarget = problem.answers.size() - problem.rows.size();
  report.score = scoreOf(problem, findings.rows, findings.answers);
  report.usualAnswer = usualAnswer(problem, findings.rows);
  if (problem.classifies()) {  // R² is 0 for the mean by its definition
    report.baseline =
        scoreOf(problem, findings.rows, std::vector(findings.rows.size(), report.usualAnswer));
  }
  addErrors(report, problem, findings);
  addColumns(report, problem, splits, findings, random);
  addNotices(report, problem, splitter);
  return report;
}

}  // namespace inkling
