#include "inkling/tables/predicting/csv_writer.hpp"
#include "table_binding.hpp"

namespace inkling::bindings {
namespace {

// These keep what they point into, which JavaScript may dispose of meanwhile.

struct OpenModel {
  explicit OpenModel(std::shared_ptr<Network> source)
      : network(std::move(source)), model(*network) {}

  std::shared_ptr<Network> network;
  TableModel model;
};

struct Writing {
  Writing(std::shared_ptr<OpenModel> model, std::shared_ptr<Table> rows, const ReadOptions& options)
      : open(std::move(model)),
        table(std::move(rows)),
        prediction(open->model, *table),
        writer(prediction, options) {}

  std::shared_ptr<OpenModel> open;
  std::shared_ptr<Table> table;
  Prediction prediction;
  CsvWriter writer;
};

bool isTableModel(const Network& network) { return network.metadata.contains(preparationKey); }

std::shared_ptr<OpenModel> openTableModel(const std::shared_ptr<Network>& network) {
  return std::make_shared<OpenModel>(network);
}

val fieldOf(const Feature& feature) {
  val object = val::object();
  object.set("name", feature.name);
  object.set("kind", nameOf(feature.isNumber ? ColumnKind::number : ColumnKind::category));
  object.set("mostlyGaps", feature.mostlyGaps);
  if (feature.isNumber) {
    object.set("min", feature.min);
    object.set("max", feature.max);
    object.set("typical", feature.typical);
  } else {
    object.set("labels", textsOf(feature.labels));
    object.set("typical", feature.labels.empty() ? "" : feature.labels.front());
  }
  return object;
}

val describeTableModel(const OpenModel& open) {
  const Preparation& preparation = open.model.preparation();
  val object = val::object();
  object.set("target", preparation.target);
  object.set("task", nameOf(preparation.task));
  object.set("labels", textsOf(preparation.labels));
  object.set("fields", arrayOf(preparation.features, fieldOf));
  return object;
}

val answersForTable(const OpenModel& open, const Table& table) {
  return copyOut(predictTable(open.model, table));
}

val inputsForTable(const OpenModel& open, const Table& table) {
  const Prediction prediction(open.model, table);
  return copyOut(prediction.inputs(0, prediction.rows()));
}

val answerForRow(const OpenModel& open, const val& names, const val& texts) {
  const RowPrediction prediction = open.model.predictRow(copyTexts(names), copyTexts(texts));
  val object = val::object();
  object.set("answer", prediction.answer);
  object.set("probabilities", copyOut(prediction.probabilities));
  object.set("notices", textsOf(prediction.notices));
  return object;
}

std::shared_ptr<Writing> startWriting(const std::shared_ptr<OpenModel>& open,
                                      const std::shared_ptr<Table>& table, const val& header) {
  return std::make_shared<Writing>(open, table, readOptionsOf(header, ""));
}

val feedWriting(Writing& writing, const std::string& bytes) {
  return copyOut(writing.writer.feed(bytes));
}

val finishWriting(Writing& writing) {
  val object = val::object();
  object.set("rest", copyOut(writing.writer.finish()));
  object.set("rows", writing.prediction.rows());
  object.set("notices", textsOf(writing.writer.notices()));
  return object;
}

}  // namespace

EMSCRIPTEN_BINDINGS(tablePredicting) {
  exposeHandle<OpenModel>("TableModelHandle");
  expose<isTableModel>("isTableModel");
  expose<openTableModel>("openTableModel");
  expose<describeTableModel>("describeTableModel");
  expose<answersForTable>("answersForTable");
  expose<inputsForTable>("inputsForTable");
  expose<answerForRow>("answerForRow");

  exposeHandle<Writing>("WritingHandle");
  expose<startWriting>("startWriting");
  expose<feedWriting>("feedWriting");
  expose<finishWriting>("finishWriting");
}

}  // namespace inkling::bindings
