#include "inkling/tables/reading/layout.hpp"

#include "inkling/error.hpp"
#include "inkling/tables/reading/delimiter.hpp"
#include "inkling/tables/reading/header.hpp"

#include <algorithm>
#include <span>

namespace inkling {
namespace {

using Rows = std::span<const SampleRow>;

void refuseMarkup(std::string_view head) {
  const std::string_view text = trim(head.substr(0, 200));
  const std::string_view second = text.empty() ? text : trim(text.substr(1));
  if ((text.starts_with('{') && second.starts_with('"')) ||
      (text.starts_with('[') && (second.starts_with('{') || second.starts_with('[')))) {
    throw Error("Line 1 starts as JSON does. Save the table as CSV and open that.");
  }
  if (isOneOf(text.substr(0, 5), "<!doc|<html|<?xml|<tabl")) {
    throw Error(
        "Line 1 starts as a web page or XML does. Open it in a spreadsheet program, save "
        "it as CSV and open that.");
  }
}

/// The largest size that a fair share of the rows have, so that one odd row does not decide.
std::size_t usualOf(Rows rows, std::size_t (*sizeOf)(const SampleRow&)) {
  const auto countOfSize = [&](std::size_t size) {
    return static_cast<std::size_t>(std::ranges::count(rows, size, sizeOf));
  };
  std::size_t commonest = sizeOf(rows.front());
  std::size_t largestFair = 0;
  for (const SampleRow& row : rows) {
    const std::size_t count = countOfSize(sizeOf(row));
    commonest = count > countOfSize(commonest) ? sizeOf(row) : commonest;
    if (count >= 2 && count * 5 >= rows.size()) {
      largestFair = std::max(largestFair, sizeOf(row));
    }
  }
  return std::max(commonest, largestFair);
}

std::size_t fieldsOf(const SampleRow& row) { return row.size(); }
std::size_t extentOf(const SampleRow& row) { return row.extent; }

/// The rows most likely to be data: the later half, less comments, notes and repeated headers.
std::vector<SampleRow> likelyData(Rows rows) {
  std::vector<SampleRow> body;
  for (const SampleRow& row : rows) {
    const bool repeatsFirst = &row != rows.data() && row.texts == rows.front().texts;
    if (row.filled > 1 &&
        (row.count(Sort::number) > 0 || !(repeatsFirst || startsLikeComment(row.texts[0])))) {
      body.push_back(row);
    }
  }
  if (body.size() < 2) {
    body.assign(rows.begin(), rows.end());
    std::erase_if(body, [&](const SampleRow& row) {
      return row.texts[0].starts_with("```") && row.line != rows.front().line;
    });
  }
  constexpr std::size_t enough = 100;
  const std::size_t keep = std::min((body.size() + 1) / 2, enough);
  body.erase(body.begin(), body.end() - static_cast<std::ptrdiff_t>(keep));
  return body;
}

std::vector<Sort> columnSorts(Rows body, std::size_t width) {
  std::vector<Sort> sorts(width, Sort::text);
  for (std::size_t column = 0; column < width; ++column) {
    const auto count = [&](Sort sort) {
      return std::ranges::count_if(body, [&](const SampleRow& row) {
        return column < row.size() && row.sorts[column] == sort;
      });
    };
    for (const Sort sort : {Sort::date, Sort::number}) {
      if (count(sort) > 0 && count(sort) >= 3 * count(Sort::text)) {
        sorts[column] = sort;
      }
    }
  }
  return sorts;
}

/// R writes each row's name or number first, and leaves that column out of the header.
bool startsWithRowNames(Rows data, std::size_t names) {
  for (std::size_t i = 0; i < data.size(); ++i) {
    const SampleRow& row = data[i];
    const auto repeats = [&row](const SampleRow& other) { return other.texts[0] == row.texts[0]; };
    const bool named = row.sorts[0] == Sort::text && std::ranges::none_of(data.first(i), repeats);
    if (row.extent != names + 1 || !(named || row.texts[0] == std::to_string(i + 1))) {
      return false;
    }
  }
  return data.size() > 1;
}

void noteSkipped(Layout& layout, Rows rows, std::string_view why) {
  if (rows.empty()) {
    return;
  }
  const SampleRow& first = rows.front();
  const std::string lines = rows.size() == 1
                                ? sentence("line ", first.line)
                                : sentence("lines ", first.line, " to ", rows.back().line);
  layout.notices.push_back(sentence("Skipped ", lines, " (",
                                    inQuotes(first.texts[first.firstFilled()]), ") as ", why, "."));
}

}  // namespace

Layout findLayout(const std::string& head, bool isEnd, std::optional<bool> hasHeader) {
  refuseMarkup(head);
  Layout layout;
  layout.delimiter = chooseDelimiter(head, isEnd);
  constexpr std::size_t rowsToJudge = 400;
  const std::vector<SampleRow> sample = sampleRows(head, isEnd, {}, layout.delimiter, rowsToJudge);
  if (sample.empty()) {
    return layout;
  }
  const Rows rows = sample;
  const std::vector<SampleRow> body = likelyData(rows);
  const std::size_t bodyFields = usualOf(body, fieldsOf);
  layout.sorts = columnSorts(body, bodyFields);

  const Top top = findTop(rows, layout.sorts, isSpaced(layout.delimiter), hasHeader);
  const Rows data = rows.subspan(top.firstData);
  noteSkipped(layout, rows.first(top.header.value_or(top.firstData)), "a title or notes");
  layout.firstDataLine = top.firstData == 0 ? 1 : rows[top.firstData - 1].line + 1;
  layout.usualFields = data.empty() ? bodyFields : usualOf(data, fieldsOf);
  layout.width = layout.usualFields;
  layout.filledWidth = data.empty() ? 0 : std::min(layout.width, usualOf(data, extentOf));
  const auto isShort = [&](const SampleRow& row) { return row.size() < layout.usualFields; };
  layout.ragged = std::ranges::count_if(data, isShort) > std::ssize(data) / 10 + 1;

  if (top.header) {
    const SampleRow& header = rows[*top.header];
    noteSkipped(layout, rows.first(top.firstData).subspan(*top.header + 1), "part of the header");
    layout.header = header.texts;
    if (isSpaced(layout.delimiter) && header.texts[0] == "#" && header.size() > layout.width) {
      layout.header.erase(layout.header.begin());
    } else if (startsWithRowNames(data, header.size())) {
      layout.header.insert(layout.header.begin(), "");
    }
    const std::size_t named = header.extent + layout.header.size() - header.size();
    layout.width = std::max(named, std::min(layout.header.size(), layout.usualFields));
    layout.filledWidth = std::max(named, std::min(layout.filledWidth, layout.width));
    layout.header.resize(layout.width);
  }
  layout.sorts.resize(layout.width, Sort::text);
  const auto holdsDelimiters = [](const SampleRow& row) {
    return row.sorts[0] == Sort::text && row.texts[0].find_first_of(",;") != std::string::npos;
  };
  if (layout.width == 1 && std::ranges::all_of(rows, holdsDelimiters)) {
    layout.notices.emplace_back(
        "Each line was read as one cell. If that is wrong, remove any quotes around whole lines, "
        "or use a spreadsheet's \"Text to Columns\" and save the file again.");
  }
  return layout;
}

}  // namespace inkling
