#include "inkling/tables/reading/delimiter.hpp"

#include "inkling/tables/reading/sample.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace inkling {
namespace {

struct Candidate {
  Delimiter delimiter;
  double trust;  // breaks ties: commas and spaces turn up inside cells far more often than tabs
};

constexpr std::array<Candidate, 7> candidates{{{Delimiter::tab, 1.0},
                                               {Delimiter::semicolon, 0.99},
                                               {Delimiter::comma, 0.98},
                                               {Delimiter::bar, 0.97},
                                               {Delimiter::spaces, 0.8},
                                               {Delimiter::wideGap, 0.79},
                                               {Delimiter::none, 0.6}}};

/// Whether the words of a cell include two numbers, as in "18.0 8 307.0".
bool holdsSeveralNumbers(std::string_view text) {
  std::size_t numbers = 0;
  while (!text.empty() && numbers < 2) {
    const std::string_view word = text.substr(0, text.find(' '));
    numbers += parseQuantity(word).number.valid() ? 1 : 0;
    text.remove_prefix(std::min(word.size() + 1, text.size()));
  }
  return numbers == 2;
}

/// From 0 to 1: how little the field looks like several that should have been parted.
double cleanness(const Field& field) {
  const std::string_view text = field.text;
  if (field.quoted || field.number.valid() || parseQuantity(text).number.valid()) {
    return 1;
  }
  if (text.find_first_of("\t;|\"") != std::string_view::npos) {
    return 0.1;
  }
  if (const std::size_t comma = text.find(','); comma != std::string_view::npos) {
    return text.substr(comma).starts_with(", ") ? 0.4 : 0.1;  // prose has a space after its commas
  }
  return !looksLikeDate(text) && holdsSeveralNumbers(text) ? 0.3 : 1;
}

struct Cut {
  std::size_t fields;
  double bytes;
  double cleanness;
};

std::vector<Cut> cutsOf(const std::string& head, bool isEnd, Delimiter delimiter) {
  constexpr std::size_t recordsToJudge = 100;
  std::vector<Cut> cuts;
  std::vector<Cut> comments;
  RecordSplitter splitter(delimiter);
  for (TextPosition position; position.offset < head.size() && cuts.size() < recordsToJudge;) {
    const std::size_t start = position.offset;
    const bool whole = splitter.next(head, isEnd, position) == RecordSplitter::Result::record;
    const auto fields = splitter.fields();
    if ((whole || cuts.empty()) && (fields.size() > 1 || !fields[0].text.empty())) {
      double sum = 0;
      for (const Field& field : fields) {
        sum += cleanness(field);
      }
      const auto bytes = static_cast<double>(whole ? position.offset - start : 1);
      (startsLikeComment(fields[0].text) ? comments : cuts)
          .push_back({fields.size(), bytes, sum / static_cast<double>(fields.size())});
    }
    if (!whole) {
      break;
    }
  }
  if (cuts.empty()) {
    return comments;
  }
  // Longer lines count for more, but a long title must not outweigh a small table.
  const double usualBytes = cuts[cuts.size() / 2].bytes;
  for (Cut& cut : cuts) {
    cut.bytes = std::min(cut.bytes, usualBytes);
  }
  return cuts;
}

double scoreOf(const std::vector<Cut>& cuts, Delimiter delimiter) {
  const auto scoreAt = [&](std::size_t width) {
    // Some programs leave out a row's last empty cells, but nothing does so between spaces.
    const double unevenCredit = isSpaced(delimiter) ? 0.3 : 0.7;
    double score = 0;
    double bytes = 0;
    for (const Cut& cut : cuts) {
      const double credit = cut.fields == width ? 1 : unevenCredit;
      const bool parted = cut.fields > 1 || delimiter == Delimiter::none;
      score += parted ? credit * cut.cleanness * cut.bytes : 0;
      bytes += cut.bytes;
    }
    return score / bytes;
  };
  double best = 0;
  for (std::size_t i = 0; i < cuts.size(); ++i) {
    if (i == 0 || cuts[i].fields != cuts[i - 1].fields) {
      best = std::max(best, scoreAt(cuts[i].fields));
    }
  }
  return best;
}

/// "price", then "4,2" and "1,250": one column of numbers, although every row has a comma.
bool isOneNamedColumn(const std::string& head, bool isEnd) {
  const auto rows = sampleRows(head, isEnd, {}, Delimiter::none, 100);
  const auto isValue = [](const SampleRow& row) {
    return row.sorts[0] != Sort::text && row.texts[0].find(' ') == std::string::npos;
  };
  return rows.size() > 1 && rows[0].sorts[0] == Sort::text && !rows[1].afterEmptyRow &&
         rows[0].texts[0].find_first_of(",;\t|") == std::string::npos &&
         std::all_of(rows.begin() + 1, rows.end(), isValue);
}

}  // namespace

Delimiter chooseDelimiter(const std::string& head, bool isEnd) {
  Delimiter best = Delimiter::none;
  if (isOneNamedColumn(head, isEnd)) {
    return best;
  }
  double bestScore = 0;
  for (const auto [delimiter, trust] : candidates) {
    if (const double score = trust * scoreOf(cutsOf(head, isEnd, delimiter), delimiter);
        score > bestScore) {
      best = delimiter;
      bestScore = score;
    }
  }
  return best;
}

}  // namespace inkling
