#include "inkling/playground/exercise.hpp"

#include "inkling/engine/dataset.hpp"
#include "inkling/engine/evaluation.hpp"
#include "inkling/engine/random.hpp"
#include "inkling/error.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace inkling {
namespace {

constexpr float softLow = 0.01F;
constexpr float softHigh = 0.99F;
constexpr std::size_t maxGridCells = 1024;

void requireRowsOf(std::span<const float> values, std::size_t columns, const char* name) {
  if (values.size() % columns != 0) {
    throw Error(sentence(name, " must hold ", columns, " values for each row, but has ",
                         values.size(), " in all."));
  }
}

void validate(const Examples& examples, const ExerciseOptions& options) {
  if (examples.rows() == 0 || examples.columns == 0) {
    throw Error("An exercise needs at least one row and one column.");
  }
  requireRowsOf(examples.inputs, examples.columns, "inputs");
  if (examples.inputs.size() / examples.columns != examples.rows()) {
    throw Error("answers must hold one value for each row of inputs.");
  }
  if (examples.classes == 1 || examples.classes > maxConfusionClasses) {
    throw Error(sentence("classes must be from 2 to ", maxConfusionClasses, ", or 0."));
  }
  if (!(options.testShare >= 0 && options.testShare < 1)) {
    throw Error("testShare must be at least 0 and below 1.");
  }
  if (!options.features.empty() && examples.columns != 2) {
    throw Error("features need rows of two columns.");
  }
  requireRowsOf(options.added, examples.columns + 1, "added");
  requireFinite(examples.inputs, examples.columns, "inputs");
  requireFinite(examples.answers, 1, "answers");
  requireFinite(options.added, examples.columns + 1, "added");
}

}  // namespace

Exercise::Exercise(const Examples& examples, ExerciseOptions options)
    : options_(std::move(options)),
      examples_{examples.columns, examples.classes, {}, {}},
      scales_(examples.columns, 1),
      offsets_(examples.columns, 0) {
  validate(examples, options_);
  split(examples);
  for (std::size_t column = 0; column < examples.columns; ++column) {
    fitScaling(column);
  }
}

void Exercise::split(const Examples& examples) {
  const std::size_t rows = examples.rows();
  const std::size_t columns = examples.columns;
  const auto wanted = std::lround(options_.testShare * static_cast<float>(rows));
  const std::size_t kept = rows - std::min(static_cast<std::size_t>(wanted), rows - 1);

  std::vector<std::size_t> order(rows);
  std::iota(order.begin(), order.end(), 0);
  if (kept < rows) {  // A truth table, which holds nothing out, stays in its order.
    Random(options_.seed).shuffle(order);
  }
  const auto take = [&](std::span<const std::size_t> chosen) {
    for (const std::size_t row : chosen) {
      addRow(std::span(examples.inputs).subspan(row * columns, columns), examples.answers[row]);
    }
  };

  take(std::span(order).first(kept));
  for (std::size_t at = 0; at < options_.added.size(); at += columns + 1) {
    addRow(std::span(options_.added).subspan(at, columns), options_.added[at + columns]);
  }
  trainingRows_ = examples_.rows();
  take(std::span(order).subspan(kept));
}

void Exercise::addRow(std::span<const float> inputs, float answer) {
  const std::size_t classes = examples_.classes;
  if (classes > 0 &&
      (answer < 0 || answer >= static_cast<float>(classes) || answer != std::floor(answer))) {
    throw Error(sentence("Each answer must be a class from 0 to ", classes - 1, "."));
  }
  examples_.inputs.insert(examples_.inputs.end(), inputs.begin(), inputs.end());
  examples_.answers.push_back(answer);
}

void Exercise::fitScaling(std::size_t column) {
  const auto valueAt = [&](std::size_t row) {
    return examples_.inputs[row * examples_.columns + column];
  };
  switch (options_.scaling) {
    case InputScaling::none:
      break;
    case InputScaling::soft:
      scales_[column] = softHigh - softLow;
      offsets_[column] = softLow;
      break;
    case InputScaling::maximum: {  // over all rows, as the article has it
      float largest = 0;
      for (std::size_t row = 0; row < examples_.rows(); ++row) {
        largest = std::max(largest, std::abs(valueAt(row)));
      }
      scales_[column] = largest > 0 ? 1 / largest : 1;
      offsets_[column] = softLow;
      break;
    }
    case InputScaling::standard: {
      const auto count = static_cast<double>(trainingRows_);
      double sum = 0;
      for (std::size_t row = 0; row < trainingRows_; ++row) {
        sum += valueAt(row);
      }
      const double mean = sum / count;
      double squares = 0;
      for (std::size_t row = 0; row < trainingRows_; ++row) {
        squares += (valueAt(row) - mean) * (valueAt(row) - mean);
      }
      const double deviation = squares > 0 ? std::sqrt(squares / count) : 1;
      scales_[column] = static_cast<float>(1 / deviation);
      offsets_[column] = static_cast<float>(-mean / deviation);
      break;
    }
  }
}

std::size_t Exercise::outputSize() const { return examples_.classes > 2 ? examples_.classes : 1; }

std::vector<float> Exercise::targets() const {
  const float low = options_.softTargets ? softLow : 0;
  const float high = options_.softTargets ? softHigh : 1;
  if (examples_.classes > 2) {
    return oneHot(examples_.answers, examples_.classes, low, high);
  }
  std::vector<float> targets = examples_.answers;
  if (examples_.classes == 2) {
    for (float& target : targets) {
      target = target == 0 ? low : high;
    }
  }
  return targets;
}

std::vector<float> Exercise::prepare(std::span<const float> rows) const {
  const std::size_t columns = examples_.columns;
  requireRowsOf(rows, columns, "inputs");
  std::vector<float> scaled(rows.size());
  for (std::size_t at = 0; at < rows.size(); ++at) {
    scaled[at] = rows[at] * scales_[at % columns] + offsets_[at % columns];
  }
  if (options_.features.empty()) {
    return scaled;
  }
  std::vector<float> inputs;
  for (std::size_t at = 0; at < scaled.size(); at += 2) {
    for (const Feature feature : options_.features) {
      inputs.push_back(feature(scaled[at], scaled[at + 1]));
    }
  }
  return inputs;
}

std::vector<float> Exercise::answersFrom(std::span<const float> outputs) const {
  requireRowsOf(outputs, outputSize(), "outputs");
  std::vector<float> answers;
  for (std::size_t at = 0; at < outputs.size(); at += outputSize()) {
    const auto row = outputs.subspan(at, outputSize());
    answers.push_back(examples_.classes == 0 ? row[0] : static_cast<float>(classOf(row)));
  }
  return answers;
}

std::vector<float> Exercise::grid(float low, float high, std::size_t cells) const {
  if (examples_.columns > 2) {
    throw Error("A grid needs rows of one or two columns.");
  }
  if (cells == 0 || cells > maxGridCells) {
    throw Error(sentence("cells must be from 1 to ", maxGridCells, "."));
  }
  const auto centre = [&](std::size_t cell) {
    return std::lerp(low, high, (static_cast<float>(cell) + 0.5F) / static_cast<float>(cells));
  };
  const bool flat = examples_.columns == 1;
  std::vector<float> rows;
  for (std::size_t cell = 0; cell < (flat ? cells : cells * cells); ++cell) {
    rows.push_back(centre(cell % cells));
    if (!flat) {
      rows.push_back(centre(cells - 1 - cell / cells));
    }
  }
  return rows;
}

}  // namespace inkling
