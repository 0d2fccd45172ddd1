#include "inkling/tables/fitting/splitter.hpp"

#include "inkling/tables/sorting.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace inkling {
namespace {

std::uint64_t mixed(std::uint64_t hash, std::uint32_t value) {
  return (std::rotl(hash, 23) ^ value) * 0x9e3779b97f4a7c15;
}

std::size_t countDistinct(std::vector<std::uint64_t> hashes) {
  keepDistinct(hashes);
  return hashes.size();
}

/// Whether the features have few values, and the rows hold most of the ways to combine them.
bool coversCombinations(const Problem& problem, std::size_t distinctRows) {
  double combinations = 1;
  for (const Source& source : problem.sources) {
    const std::size_t fewValues = source.categories.codes.empty() ? 32 : 500;  // numbers, labels
    const std::size_t values = source.view.categories(fewValues).labels.size();
    combinations *= static_cast<double>(std::max<std::size_t>(values, 1));
    if (values == fewValues || combinations > 2 * static_cast<double>(distinctRows)) {
      return false;
    }
  }
  return true;
}

}  // namespace

Splitter::Splitter(const Problem& problem) : problem_(&problem), hashes_(problem.answers.size()) {
  std::vector<std::uint64_t> used(problem.rows.size());
  for (const Source& source : problem.sources) {
    for (std::size_t i = 0; i < used.size(); ++i) {
      used[i] = mixed(used[i], sortable(source.value(problem.rows[i])));
    }
  }
  const std::size_t distinct = countDistinct(used);
  repeatsAreChance_ = distinct < used.size() && coversCombinations(problem, distinct);
  for (std::size_t i = 0; i < used.size(); ++i) {
    const std::uint32_t row = problem.rows[i];
    used[i] = mixed(repeatsAreChance_ ? row : used[i], sortable(problem.answers[row]));
    hashes_[row] = used[i];
  }
  distinctRows_ = countDistinct(std::move(used));
}

std::vector<Split> Splitter::split(const RowList& rows, std::size_t folds, std::size_t wanted,
                                   Random& random) const {
  // Sorted by answer and then at random, identical rows share a key. Dealing the different keys
  // out in turn gives every fold its share of each answer.
  const std::uint64_t salt = random.next();
  const auto keyOf = [&](std::uint32_t row) {
    return std::uint64_t{sortable(problem_->answers[row])} << 32 |
           Random(hashes_[row] ^ salt).next() >> 32;
  };
  std::vector<std::uint64_t> keys(rows.size());
  std::ranges::transform(rows, keys.begin(), keyOf);
  keepDistinct(keys);

  std::vector<Split> splits(wanted);
  for (const std::uint32_t row : rows) {
    const auto rank =
        static_cast<std::size_t>(std::ranges::lower_bound(keys, keyOf(row)) - keys.begin());
    // Each round of dealing starts at a random fold, or the first would get all the low values.
    const std::size_t fold = (rank + Random(salt + rank / folds).below(folds)) % folds;
    for (std::size_t i = 0; i < wanted; ++i) {
      (fold == i ? splits[i].heldOut : splits[i].training).push_back(row);
    }
  }
  std::erase_if(splits,
                [](const Split& split) { return split.training.empty() || split.heldOut.empty(); });
  return splits;
}

RowList sampleOf(const RowList& rows, std::size_t count, Random& random) {
  RowList sample;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (random.below(rows.size() - i) < count - sample.size()) {
      sample.push_back(rows[i]);
    }
  }
  return sample;
}

}  // namespace inkling
