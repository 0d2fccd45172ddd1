#pragma once

#include "inkling/tables/prediction.hpp"
#include "inkling/tables/reading/row_reader.hpp"

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace inkling {

/// Writes a file's own rows with their predictions, as CSV in which no cell runs as a formula. A
/// table does not keep its text, so the writer is fed the file a second time.
class CsvWriter final : private RowSink {
public:
  /// The prediction must outlive it, and `options` must be those that its table was read with.
  CsvWriter(Prediction& prediction, const ReadOptions& options)
      : prediction_(&prediction), reader_(options) {}

  /// Each returns the next stretch of the CSV.
  [[nodiscard]] std::string feed(std::string_view chunk);
  [[nodiscard]] std::string finish();

  /// Once finished: what was skipped in the file, and what the model could make no use of.
  [[nodiscard]] std::vector<std::string> notices() const;

private:
  void start(const Layout& layout) override;
  void add(std::span<const Field> fields, std::size_t line) override;
  void writeHeader();
  std::size_t writeCells(std::span<const Field> fields);
  void writeCell(std::string_view text);
  void writeNumber(float value);
  void endRow();

  Prediction* prediction_;
  RowReader reader_;
  std::string text_;
  std::size_t width_ = 0;
  std::size_t row_ = 0;
  char delimiter_ = ',';
};

}  // namespace inkling
