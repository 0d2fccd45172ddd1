#pragma once

#include "inkling/tables/reading/layout.hpp"
#include "inkling/tables/reading/record_splitter.hpp"

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace inkling {

struct ReadOptions {
  std::optional<bool> header = std::nullopt;  // by default the rows decide
  DecimalMark mark = DecimalMark::unknown;    // by default the other numbers decide
};

/// Takes the rows of data that a RowReader finds.
class RowSink {
public:
  RowSink() = default;
  RowSink(const RowSink&) = delete;
  RowSink(RowSink&&) = delete;
  RowSink& operator=(const RowSink&) = delete;
  RowSink& operator=(RowSink&&) = delete;
  virtual ~RowSink() = default;

  virtual void start(const Layout& layout) = 0;
  /// At most the layout's width of fields.
  virtual void add(std::span<const Field> fields, std::size_t line) = 0;
};

/// Finds the rows of data in chunks of text, holding little more than one chunk at a time.
class RowReader {
public:
  explicit RowReader(const ReadOptions& options) : hasHeader_(options.header) {}

  void feed(std::string_view chunk, RowSink& sink);
  void finish(RowSink& sink);

  [[nodiscard]] std::size_t lineReached() const;
  /// What was skipped or filled in. Complete after `finish`.
  [[nodiscard]] const std::vector<std::string>& notices() const { return layout_.notices; }

private:
  /// Lines that were all treated in one unusual way.
  struct Tally {
    std::size_t count = 0;
    std::size_t firstLine = 0;

    void add(std::size_t line) { firstLine = count++ == 0 ? line : firstLine; }
  };

  bool tryToStart(bool isEnd, RowSink& sink);
  void readRecords(bool isEnd, std::size_t endLine, RowSink& sink);
  [[nodiscard]] bool isData(std::span<const Field> fields, std::size_t line);
  void checkUnevenRow(std::span<const Field> fields, std::size_t line);
  void note(const Tally& tally, std::string_view before, std::string_view after);

  std::optional<bool> hasHeader_;
  std::string text_;  // what has not been read yet
  std::size_t line_ = 1;
  std::size_t readAt_ = 0;  // the size of text_ that is worth another look
  Layout layout_;
  std::optional<RecordSplitter> splitter_;  // once the layout is known
  Tally comments_;
  Tally repeatedHeaders_;
  Tally shortRows_;
};

}  // namespace inkling
