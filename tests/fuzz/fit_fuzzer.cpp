#include "fuzzing.hpp"
#include "inkling/tables/fit.hpp"
#include "inkling/tables/predicting/csv_writer.hpp"
#include "inkling/tables/table_reader.hpp"

#include <cmath>

using namespace inkling;

/// The input is a table to train on, a form feed, and a table to predict.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string text(data, data + size);
  const std::string other = text.substr(text.find('\f') + 1);
  const auto table = unlessRefused([&] { return readTable(text.substr(0, text.find('\f'))); });
  if (!table || !unlessRefused([&] { return Problem(*table, {}); })) {
    return 0;
  }
  const Fitted fitted = fit(*table);
  expect(std::isfinite(fitted.report.score));
  const TableModel model(fitted.model);
  unlessRefused([&] {
    const Table rows = readTable(other);
    Prediction prediction(model, rows);
    CsvWriter writer(prediction, {});
    const std::string start = writer.feed(other);
    return start + writer.finish() + sentence(writer.notices().size());
  });
  return 0;
}
