#pragma once

#include "inkling/tables/fitting/encoder.hpp"
#include "inkling/tables/predicting/line_up.hpp"
#include "inkling/tables/table_model.hpp"

#include <cstddef>
#include <string>
#include <vector>

namespace inkling {

/// Predicts every row of a table, a few at a time. The model and the table must outlive it.
class Prediction {
public:
  /// Throws an Error if the table lacks a column that the model needs.
  Prediction(const TableModel& model, const Table& table);
  Prediction(const TableModel& model, const Table& table, LineUp lineUp);
  Prediction(const Prediction&) = delete;
  Prediction(Prediction&&) = delete;
  Prediction& operator=(const Prediction&) = delete;
  Prediction& operator=(Prediction&&) = delete;
  ~Prediction() = default;

  /// The table's rows, and one more if what it took for a header is data.
  [[nodiscard]] std::size_t rows() const { return table_->rows() + (lineUp_.headerIsData ? 1 : 0); }
  /// The network's inputs for some of the rows.
  [[nodiscard]] std::vector<float> inputs(std::size_t first, std::size_t count) const;

  void advance();
  [[nodiscard]] bool done() const { return answers_.size() == rows(); }
  /// For each row so far, an index into the labels or the number.
  [[nodiscard]] const std::vector<float>& answers() const { return answers_; }
  /// The probability of each answer, when classifying.
  [[nodiscard]] const std::vector<float>& probabilities() const { return probabilities_; }

  /// Says how columns were lined up, and which values the model could make no use of.
  void addNotices(std::vector<std::string>& notices) const;

  [[nodiscard]] const Preparation& preparation() const { return model_->preparation(); }
  [[nodiscard]] const Table& table() const { return *table_; }
  [[nodiscard]] const LineUp& lineUp() const { return lineUp_; }

private:
  void addNoticesOf(std::size_t feature, std::vector<std::string>& notices) const;

  const TableModel* model_;
  const Table* table_;
  LineUp lineUp_;
  std::vector<Source> sources_;
  Encoder encoder_;
  std::vector<float> answers_;
  std::vector<float> probabilities_;
};

/// For each row, an index into the model's labels or the number.
std::vector<float> predictTable(const TableModel& model, const Table& table);

}  // namespace inkling
