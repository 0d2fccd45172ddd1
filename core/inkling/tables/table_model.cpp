#include "inkling/tables/table_model.hpp"

#include "inkling/error.hpp"
#include "inkling/tables/fitting/scoring.hpp"
#include "inkling/tables/prediction.hpp"
#include "inkling/tables/reading/table_builder.hpp"

#include <algorithm>

namespace inkling {
namespace {

Preparation preparationOf(const Network& network) {
  const auto found = network.metadata.find(preparationKey);
  if (found == network.metadata.end()) {
    throw Error("This model was not made from a table.");
  }
  Preparation preparation = preparationFromJson(found->second);
  const bool classifies = preparation.task == Task::classify;
  if (preparation.inputs() != network.inputSize() ||
      preparation.outputs() != network.outputSize() ||
      classifies != (preparation.labels.size() > 1) ||
      !absentNames(preparation, findFeatures(preparation, preparation.columns)).empty()) {
    throw Error("The model file is damaged: its notes on the table do not suit its network.");
  }
  return preparation;
}

/// A name that the training table did not have, beside an absent one, is probably misspelt.
void refuseStrangers(const Preparation& preparation, const std::vector<std::string>& names,
                     const std::vector<std::string>& absent) {
  std::vector<std::string> keys(preparation.columns.size());
  std::ranges::transform(preparation.columns, keys.begin(), nameKey);
  for (const std::string& name : names) {
    if (std::ranges::count(keys, nameKey(name)) == 0) {
      throw Error(sentence("The model has no column named ", inQuotes(name), ". The row lacks ",
                           listOf(absent), "."));
    }
  }
  if (absent.size() == preparation.features.size()) {
    throw Error(sentence("The row has none of the model's columns: ", listOf(absent), "."));
  }
}

}  // namespace

TableModel::TableModel(const Network& network)
    : network_(&network), preparation_(preparationOf(network)) {}

RowPrediction TableModel::predictRow(const std::vector<std::string>& names,
                                     std::span<const std::string> texts) const {
  RowPrediction result;
  const auto found = findFeatures(preparation_, names);
  if (const auto absent = absentNames(preparation_, found); !absent.empty()) {
    refuseStrangers(preparation_, names, absent);
    result.notices.push_back(sentence("Taken as unknown, since not given: ", listOf(absent), "."));
  }
  std::vector<std::string> header;
  std::vector<std::string> cells;
  LineUp inOrder{{}, true};
  for (std::size_t i = 0; i < found.size(); ++i) {
    header.push_back(preparation_.features[i].name);
    cells.push_back(found[i] ? texts[*found[i]] : "");
    inOrder.positions.push_back(i);
  }
  Table row = tableOfRow(std::move(header), cells);
  row.shownMark = DecimalMark::unknown;  // how one value is typed says nothing of the next
  const Prediction prediction(*this, row, std::move(inOrder));
  const std::vector<float> outputs = network_->predict(prediction.inputs(0, 1));
  result.answer = answersOf(outputs, outputs.size()).front();
  if (preparation_.task == Task::classify) {
    result.probabilities = outputs;
  }
  prediction.addNotices(result.notices);
  return result;
}

}  // namespace inkling
