#include "inkling/tables/prediction.hpp"

#include "inkling/error.hpp"
#include "inkling/tables/fitting/scoring.hpp"
#include "inkling/tables/reading/table_builder.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace inkling {
namespace {

/// Cells that are odd in one way.
struct Oddity {
  std::size_t count = 0;
  Cell first;

  void add(Cell cell) { first = count++ == 0 ? cell : first; }
};

}  // namespace

Prediction::Prediction(const TableModel& model, const Table& table)
    : Prediction(model, table, inkling::lineUp(model.preparation(), table)) {}

Prediction::Prediction(const TableModel& model, const Table& table, LineUp lineUp)
    : model_(&model),
      table_(&table),
      lineUp_(std::move(lineUp)),
      sources_(sourcesOf(model.preparation(), table, lineUp_)),
      encoder_(model.preparation(), sources_) {}

std::vector<float> Prediction::inputs(std::size_t first, std::size_t count) const {
  const bool withHeader = lineUp_.headerIsData && first == 0 && count > 0;
  RowList rows(count - (withHeader ? 1 : 0));
  std::iota(rows.begin(), rows.end(), lineUp_.headerIsData && first > 0 ? first - 1 : first);
  std::vector<float> inputs = encoder_.encode(rows);
  if (withHeader) {
    const Table header = tableOfRow({}, table_->header);
    const std::vector<float> row = Prediction(*model_, header, {lineUp_.positions}).inputs(0, 1);
    inputs.insert(inputs.begin(), row.begin(), row.end());
  }
  return inputs;
}

void Prediction::advance() {
  const Network& network = model_->network();
  const std::size_t width = network.outputSize();
  const std::size_t rowsAtOnce =
      std::clamp<std::size_t>((std::size_t{1} << 27) / network.values().size(), 16, 1024);
  const std::size_t count = std::min(rowsAtOnce, rows() - answers_.size());
  const std::vector<float> outputs = network.predict(inputs(answers_.size(), count));
  const std::vector<float> answers = answersOf(outputs, width);
  answers_.insert(answers_.end(), answers.begin(), answers.end());
  for (std::size_t row = 0; width > 1 && row < count; ++row) {
    probabilities_.push_back(outputs[row * width + static_cast<std::size_t>(answers[row])]);
  }
}

void Prediction::addNotices(std::vector<std::string>& notices) const {
  if (!lineUp_.byName) {
    notices.emplace_back("With no names to match, the columns were lined up by their order.");
  }
  for (std::size_t feature = 0; feature < sources_.size(); ++feature) {
    addNoticesOf(feature, notices);
  }
}

void Prediction::addNoticesOf(std::size_t index, std::vector<std::string>& notices) const {
  const Feature& feature = preparation().features[index];
  const Source& source = sources_[index];
  Oddity unknown;
  Oddity text;
  Oddity far;
  for (std::size_t row = 0; row < table_->rows(); ++row) {
    const Cell cell = source.view.cell(row);
    if (!feature.isNumber) {
      const std::int32_t code = source.categories.codes[row];
      if (code == Categories::unlisted || (code >= 0 && !encoder_.knows(index, code))) {
        unknown.add(cell);
      }
    } else if (source.view.isText(cell)) {
      text.add(cell);
    } else if (isFarOutside(source.view.number(cell), feature)) {
      far.add(cell);
    }
  }
  const auto tell = [&](const Oddity& oddity, std::string_view what) {
    if (oddity.count > 0) {
      const std::string more =
          oddity.count == 1 ? "" : sentence(" and ", countOf(oddity.count - 1, "more cell"));
      notices.push_back(sentence(inQuotes(source.view.label(oddity.first)), more, " in ",
                                 inQuotes(feature.name), ": ", what));
    }
  };
  tell(unknown, "seen too rarely in training, or never, for the model to know.");
  tell(text, "not a number, so taken as a gap.");
  tell(far, sentence("far outside the ", formatNumber(feature.min), " to ",
                     formatNumber(feature.max), " seen in training."));
  const Column* column = table_->columnAt(lineUp_.positions[index]);
  if (feature.isNumber && column != nullptr && !column->format.unit.empty() &&
      labelKey(column->format.unit) != labelKey(feature.format.unit)) {
    notices.push_back(sentence(inQuotes(feature.name), " is in ", inQuotes(column->format.unit),
                               ", unlike in training. Its numbers were not converted."));
  }
}

std::vector<float> predictTable(const TableModel& model, const Table& table) {
  Prediction prediction(model, table);
  while (!prediction.done()) {
    prediction.advance();
  }
  return prediction.answers();
}

}  // namespace inkling
