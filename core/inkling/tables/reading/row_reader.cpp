#include "inkling/tables/reading/row_reader.hpp"

#include "inkling/error.hpp"
#include "inkling/tables/reading/footer.hpp"

#include <algorithm>
#include <limits>

namespace inkling {
namespace {

using Result = RecordSplitter::Result;

constexpr std::size_t sliceBytes = std::size_t{1} << 16;
// The layout is judged from a head that grows until it holds enough lines.
constexpr std::size_t smallestHead = std::size_t{1} << 16;
constexpr std::size_t largestHead = std::size_t{1} << 24;
// Records that end this near the end of the text wait, since they may be the file's footer.
constexpr std::size_t tailBytes = 4096;
constexpr std::size_t noLine = std::numeric_limits<std::size_t>::max();

bool isEmpty(const Field& field) { return field.text.empty(); }

[[noreturn]] void refuse(Result fault, std::size_t line) {
  if (fault == Result::tooWide) {
    throw Error(sentence("Line ", line, " has more than 10,000 columns, which is the limit."));
  }
  if (fault == Result::cellTooLong) {
    throw Error(sentence("Line ", line, " has a cell of more than 1 MB, which is the limit."));
  }
  throw Error(
      sentence("Line ", line, " opens a quote (\") that is not closed at the end of its ",
               "cell, or not within the limit of 1 MB for a cell. Close it, or remove it."));
}

std::size_t countLineEnds(std::string_view text) {
  return static_cast<std::size_t>(
      std::max(std::ranges::count(text, '\n'), std::ranges::count(text, '\r')));
}

bool hasEnoughLines(std::string_view head) {
  return countLineEnds(head) >= (head.size() < maxCellBytes ? 16 : 3);
}

}  // namespace

void RowReader::feed(std::string_view chunk, RowSink& sink) {
  while (!chunk.empty()) {
    const std::string_view slice = chunk.substr(0, sliceBytes);
    chunk.remove_prefix(slice.size());
    text_ += slice;
    if (text_.size() >= readAt_ && (splitter_ || tryToStart(false, sink))) {
      readRecords(false, noLine, sink);
      // Waiting for twice the text keeps the work in step with a record of any length.
      readAt_ = 2 * text_.size();
    }
  }
}

void RowReader::finish(RowSink& sink) {
  if (!splitter_) {
    tryToStart(true, sink);
  }
  readRecords(false, noLine, sink);

  std::vector<SampleRow> lastRows = sampleRows(text_, true, {0, line_}, layout_.delimiter, noLine);
  std::erase_if(lastRows,
                [this](const SampleRow& row) { return row.line < layout_.firstDataLine; });
  const auto footer = findFooter(lastRows, layout_);
  readRecords(true, footer.empty() ? noLine : footer.front().line, sink);
  if (layout_.width == 0) {
    throw Error("The file is empty: it holds no rows.");
  }

  note(comments_, "Skipped", "as a comment");
  note(repeatedHeaders_, "Skipped", "as a repeat of the header");
  note(shortRows_, "Too few cells on", "were made up with gaps at the end");
  if (!footer.empty()) {
    const SampleRow& first = footer.front();
    note({footer.size(), first.line}, "Skipped",
         sentence("(", inQuotes(first.texts[first.firstFilled()]), ") as totals or notes"));
  }
}

std::size_t RowReader::lineReached() const { return line_ + countLineEnds(text_); }

/// The head's size depends on the text alone, never on how it was cut into chunks.
bool RowReader::tryToStart(bool isEnd, RowSink& sink) {
  for (std::size_t size = smallestHead;; size *= 4) {
    const bool whole = text_.size() <= size;
    if (whole && !isEnd) {
      readAt_ = size + 1;
      return false;
    }
    std::string head = text_.substr(0, size);
    const bool last = whole || size == largestHead;
    if (!last && !hasEnoughLines(head)) {
      continue;
    }
    constexpr std::string_view byteOrderMark = "\ufeff";
    const std::size_t markBytes = head.starts_with(byteOrderMark) ? byteOrderMark.size() : 0;
    layout_ = findLayout(head.erase(0, markBytes), whole, hasHeader_);
    if (layout_.width > 0 || last) {
      text_.erase(0, markBytes);
      break;
    }
  }
  if (layout_.width > maxColumns) {
    refuse(Result::tooWide, 1);
  }
  splitter_.emplace(layout_.delimiter);
  sink.start(layout_);
  return true;
}

void RowReader::readRecords(bool isEnd, std::size_t endLine, RowSink& sink) {
  TextPosition position{0, line_};
  while (position.offset < text_.size() && position.line < endLine) {
    TextPosition next = position;
    const Result result = splitter_->next(text_, isEnd, next);
    if (result != Result::record && result != Result::needsMore) {
      refuse(result, next.line);
    }
    if (result == Result::needsMore || (!isEnd && text_.size() - next.offset < tailBytes)) {
      break;
    }
    const std::span<const Field> fields = splitter_->fields();
    if (position.line >= layout_.firstDataLine && isData(fields, position.line)) {
      sink.add(fields.first(std::min(fields.size(), layout_.width)), position.line);
    }
    position = next;
  }
  text_.erase(0, position.offset);
  line_ = position.line;
}

bool RowReader::isData(std::span<const Field> fields, std::size_t line) {
  const bool even = fields.size() == layout_.width;
  if (even && fields[0].number.valid()) {
    return true;
  }
  if (std::ranges::all_of(fields, isEmpty)) {
    return false;
  }
  if (layout_.width == 0) {
    throw Error(sentence("Line ", line, " does not end within the file's first 16 MB, the limit."));
  }
  const std::string_view first = fields[0].text;
  if (first.starts_with('#') && layout_.width > 1 &&
      (first == "#" || first.starts_with("# ") ? !even || layout_.sorts[0] != Sort::text ||
                                                     std::ranges::all_of(fields.subspan(1), isEmpty)
                                               : fields.size() == 1)) {
    comments_.add(line);
    return false;
  }
  if (layout_.header.size() > 1 && fields.size() >= layout_.width &&
      std::ranges::equal(fields.first(layout_.width), layout_.header, {}, &Field::text)) {
    repeatedHeaders_.add(line);
    return false;
  }
  if (!even) {
    checkUnevenRow(fields, line);
  }
  return true;
}

/// Empty cells at the end of a row may come and go. Anything else would put values under the wrong
/// names.
void RowReader::checkUnevenRow(std::span<const Field> fields, std::size_t line) {
  const auto isShifted = [&] {
    for (std::size_t column = 0; column < std::min(fields.size(), layout_.width); ++column) {
      if (layout_.sorts[column] == Sort::number && sortOf(fields[column]) == Sort::text) {
        return true;
      }
    }
    return false;
  };
  const bool usual = fields.size() == layout_.usualFields;
  const bool tooMany = fields.size() > layout_.width;
  const bool tooFew = fields.size() < layout_.filledWidth;
  bool broken = false;
  if (tooMany) {
    const std::size_t room = usual ? layout_.width : layout_.filledWidth;
    broken = !std::ranges::all_of(fields.subspan(room), isEmpty) || (!usual && isShifted());
  } else if (tooFew) {
    const bool alone = fields.size() == 1 && layout_.width > 2 && !layout_.ragged;
    broken = isSpaced(layout_.delimiter) || alone || isShifted();
    shortRows_.add(line);
  }
  if (broken) {
    throw Error(sentence(
        "Line ", line, " has ", countOf(fields.size(), "cell"), ", but ",
        layout_.header.empty() ? "the other rows have " : "the header has ", layout_.width, ". ",
        tooMany ? "If a cell holds the separator, put that cell in quotes."
                : "Give every row a cell for each column, with NA where a value is missing."));
  }
}

void RowReader::note(const Tally& tally, std::string_view before, std::string_view after) {
  if (tally.count > 0) {
    const std::string others = tally.count == 1 ? "" : sentence(" and ", tally.count - 1, " more");
    layout_.notices.push_back(sentence(before, " line ", tally.firstLine, others, " ", after, "."));
  }
}

}  // namespace inkling
