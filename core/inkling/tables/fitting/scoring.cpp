#include "inkling/tables/fitting/scoring.hpp"

#include "inkling/engine/evaluation.hpp"
#include "inkling/tables/sorting.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace inkling {

std::vector<float> answersOf(std::span<const float> outputs, std::size_t outputSize) {
  std::vector<float> answers;
  for (std::size_t first = 0; first < outputs.size(); first += outputSize) {
    const std::span<const float> row = outputs.subspan(first, outputSize);
    answers.push_back(outputSize == 1 ? row[0] : static_cast<float>(classOf(row)));
  }
  return answers;
}

void Scorecard::add(const RowList& rows, std::span<const float> answers) {
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const double actual = problem_->answers[rows[i]];
    const double error = actual - answers[i];
    misses_ += problem_->classifies() ? (error == 0 ? 0 : 1) : error * error;
    const double distance = actual - mean_;  // Welford's running mean
    mean_ += distance / ++count_;
    spread_ += distance * (actual - mean_);
  }
}

double Scorecard::score() const {
  const double whole = problem_->classifies() ? count_ : spread_;
  return whole > 0 ? 1 - misses_ / whole : 0;
}

float usualAnswer(const Problem& problem, std::span<const std::uint32_t> rows) {
  std::vector<std::uint32_t> counts(problem.outline.labels.size());
  double sum = 0;
  for (const std::uint32_t row : rows) {
    sum += problem.answers[row];
    if (problem.classifies()) {
      ++counts[static_cast<std::size_t>(problem.answers[row])];
    }
  }
  return problem.classifies()
             ? static_cast<float>(std::ranges::max_element(counts) - counts.begin())
             : static_cast<float>(sum / static_cast<double>(rows.size()));
}

double scoreAlone(const Problem& problem, std::size_t feature, std::span<const Split> splits,
                  Random& random) {
  const auto valueOf = [&source = problem.sources[feature]](std::uint32_t row) {
    const float value = source.value(row);
    return std::isnan(value) ? std::numeric_limits<float>::lowest() : value;
  };
  constexpr std::size_t enoughRows = 10'000;
  Scorecard card(problem);
  for (const Split& split : splits) {
    RowList rows = sampleOf(split.training, enoughRows, random);
    sortBy(rows, valueOf);
    std::vector<float> values;
    std::vector<float> usual;
    for (auto first = rows.begin(); first != rows.end();) {
      values.push_back(valueOf(*first));
      const auto end = std::ranges::upper_bound(first, rows.end(), values.back(), {}, valueOf);
      usual.push_back(usualAnswer(problem, {first, end}));
      first = end;
    }
    std::vector<float> answers;
    for (const std::uint32_t row : split.heldOut) {
      const float value = valueOf(row);
      const auto above = std::lower_bound(values.begin(), values.end() - 1, value);
      const bool belowIsNearer = above != values.begin() && value - above[-1] < *above - value;
      answers.push_back(usual[above - values.begin() - (belowIsNearer ? 1 : 0)]);
    }
    card.add(split.heldOut, answers);
  }
  return card.score();
}

}  // namespace inkling
