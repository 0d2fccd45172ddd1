#include "inkling/tables/fitting/preparation.hpp"

#include "inkling/tables/sorting.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace inkling {
namespace {

constexpr std::size_t maxListedLabels = 50'000;

void noteGaps(Feature& feature, std::size_t gaps, std::size_t rows) {
  feature.marksGaps = gaps > 0;
  feature.mostlyGaps = gaps * 2 > rows;
}

void measureNumber(Feature& feature, const ColumnView& view, const RowList& rows,
                   std::size_t ramps) {
  // Quantiles need only a sample, but a value that is rare must still count towards the range.
  constexpr std::size_t sampleSize = 2048;
  const std::size_t stride = (rows.size() / sampleSize) | 1U;
  std::vector<std::uint64_t> sample;  // as sortable keys
  float min = std::numeric_limits<float>::max();
  float max = std::numeric_limits<float>::lowest();
  std::size_t untilSample = 1;
  std::size_t gaps = 0;
  for (const std::uint32_t row : rows) {
    const float value = view.number(view.cell(row));
    if (std::isnan(value)) {
      ++gaps;
      continue;
    }
    min = std::min(min, value);
    max = std::max(max, value);
    if (--untilSample == 0) {
      sample.push_back(sortable(value));
      untilSample = stride;
    }
  }
  noteGaps(feature, gaps, rows.size());
  if (sample.empty()) {
    return;
  }
  std::sort(sample.begin(), sample.end());
  const auto quantile = [&sample](double share) {
    const auto index =
        static_cast<std::size_t>(std::round(share * static_cast<double>(sample.size() - 1)));
    return fromSortable(static_cast<std::uint32_t>(sample[index]));
  };
  feature.min = min;
  feature.max = max;
  feature.typical = quantile(0.5);

  // For a bell curve this is the standard deviation, but outliers do not inflate it. A column that
  // is mostly one value, such as a pixel, goes by its range instead.
  const double spread = (static_cast<double>(quantile(0.95)) - quantile(0.05)) / 3.3;
  const double halfRange = (static_cast<double>(max) - min) / 2;
  const bool mostlyOneValue = quantile(0.25) == quantile(0.75);
  const double floor =
      mostlyOneValue ? std::min(halfRange, spread > 0 ? 3.3 * spread : halfRange) : 0;
  feature.scale = static_cast<float>(std::max(spread, floor));
  if (!std::isnormal(feature.scale)) {
    feature.scale = 1;
  }

  for (std::size_t knot = 0; ramps > 0 && knot <= ramps; ++knot) {
    const float value = quantile(static_cast<double>(knot) / static_cast<double>(ramps));
    if (feature.knots.empty() || value > feature.knots.back()) {
      feature.knots.push_back(value);
    }
  }
  if (feature.knots.size() < 3) {
    feature.knots.clear();
  }
}

void measureCategory(Feature& feature, const Categories& categories, const RowList& rows,
                     std::size_t mostLabels) {
  std::vector<std::size_t> counts(categories.labels.size());
  std::size_t gaps = 0;
  for (const std::uint32_t row : rows) {
    const std::int32_t code = categories.codes[row];
    if (code >= 0) {
      ++counts[static_cast<std::size_t>(code)];
    } else if (code == Categories::gap) {
      ++gaps;
    } else {
      feature.poolsRare = true;
    }
  }
  noteGaps(feature, gaps, rows.size());
  std::vector<std::uint32_t> ranked;
  for (std::uint32_t code = 0; code < counts.size(); ++code) {
    if (counts[code] > 0) {
      ranked.push_back(code);
    }
  }
  sortBy(ranked, [&](std::uint32_t code) { return -static_cast<float>(counts[code]); });
  constexpr std::size_t fewRows = 30;
  const std::size_t leastCount = rows.size() < fewRows ? 1 : 2;
  for (const std::uint32_t code : ranked) {
    if (counts[code] >= leastCount && feature.labels.size() < mostLabels) {
      feature.labels.push_back(categories.labels[code]);
      feature.keys.push_back(categories.keys[code]);
    } else {
      feature.poolsRare = true;
    }
  }
}

}  // namespace

std::size_t Preparation::plainInputs() const {
  return std::accumulate(features.begin(), features.end(), std::size_t{0},
                         [](std::size_t sum, const Feature& f) { return sum + f.plainInputs(); });
}

std::size_t Preparation::inputs() const {
  return std::accumulate(features.begin(), features.end(), plainInputs(),
                         [](std::size_t sum, const Feature& f) { return sum + f.ramps(); });
}

std::vector<InputPlace> Preparation::places() const {
  std::vector<InputPlace> result;
  InputPlace next{0, plainInputs()};
  for (const Feature& feature : features) {
    result.push_back(next);
    next = {next.plain + feature.plainInputs(), next.ramps + feature.ramps()};
  }
  return result;
}

Source::Source(ColumnView column, bool isNumber)
    : view(std::move(column)),
      categories(isNumber ? Categories{} : view.categories(maxListedLabels)) {}

void measureFeatures(std::span<Feature> features, std::span<const Source> sources,
                     const RowList& rows) {
  // Wide tables get fewer inputs for each column, so that the network stays small.
  const auto numbers =
      static_cast<std::size_t>(std::ranges::count_if(features, &Feature::isNumber));
  const std::size_t ramps = std::min<std::size_t>(320 / std::max<std::size_t>(numbers, 1),
                                                  std::clamp<std::size_t>(rows.size() / 20, 4, 16));
  const std::size_t mostLabels =
      std::clamp<std::size_t>(2048 / std::max<std::size_t>(features.size() - numbers, 1), 4, 500);
  for (std::size_t i = 0; i < features.size(); ++i) {
    if (features[i].isNumber) {
      measureNumber(features[i], sources[i].view, rows, ramps < 4 ? 0 : ramps);
    } else {
      measureCategory(features[i], sources[i].categories, rows, mostLabels);
    }
  }
}

}  // namespace inkling
