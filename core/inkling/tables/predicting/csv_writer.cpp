#include "inkling/tables/predicting/csv_writer.hpp"

#include "inkling/error.hpp"
#include "inkling/kernels/text_search.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace inkling {
namespace {

/// Spreadsheets run what starts with one of these signs, or with its full-width form.
bool startsFormula(std::string_view text) {
  text = trim(text);
  if (text.empty() || isDigit(text[0]) || (text[0] > '@' && isAscii(text[0]))) {
    return false;
  }
  for (const std::string_view sign : {"=", "+", "-", "@", "\uff1d", "\uff0b", "\uff0d", "\uff20"}) {
    if (text.starts_with(sign)) {
      const bool isNumber =
          text.find_first_not_of("0123456789.,eE%", 1) == std::string_view::npos ||
          text.find_first_not_of("0123456789.eE+-") == std::string_view::npos;
      return !isNumber || !parseQuantity(text).number.valid();
    }
  }
  return false;
}

/// One that needs neither quotes nor a guard against formulas.
bool isBareNumber(const Field& field) {
  const DecimalMark mark = field.number.mark;
  return field.number.valid() && (mark == DecimalMark::unknown || mark == DecimalMark::point);
}

[[noreturn]] void refuseChangedFile() {
  throw Error("The file changed while it was being read. Open it again.");
}

}  // namespace

std::string CsvWriter::feed(std::string_view chunk) {
  reader_.feed(chunk, *this);
  return std::exchange(text_, {});
}

std::string CsvWriter::finish() {
  reader_.finish(*this);
  if (row_ != prediction_->rows()) {
    refuseChangedFile();
  }
  return std::exchange(text_, {});
}

std::vector<std::string> CsvWriter::notices() const {
  std::vector<std::string> notices = reader_.notices();
  prediction_->addNotices(notices);
  return notices;
}

void CsvWriter::start(const Layout& layout) {
  width_ = layout.width;
  // A spreadsheet that wrote semicolons will expect them, and decimal commas too.
  delimiter_ = layout.delimiter == Delimiter::semicolon ? ';' : ',';
  writeHeader();
  if (prediction_->lineUp().headerIsData) {
    std::vector<Field> fields(layout.header.size());
    for (std::size_t i = 0; i < fields.size(); ++i) {
      fields[i].text = layout.header[i];
    }
    add(fields, 1);
  }
}

void CsvWriter::writeHeader() {
  const Table& table = prediction_->table();
  const Preparation& preparation = prediction_->preparation();
  const LineUp& lineUp = prediction_->lineUp();
  std::vector<std::string> names = table.header;
  if (names.empty() || lineUp.headerIsData) {
    names.assign(table.dictionaries.size(), "");
    for (std::size_t i = 0; i < lineUp.positions.size(); ++i) {
      names[lineUp.positions[i]] = preparation.features[i].name;
    }
  }
  names.push_back(sentence("predicted ", preparation.target));
  if (preparation.task == Task::classify) {
    names.emplace_back("probability");
  }
  for (const std::string& name : names) {
    writeCell(name);
  }
  endRow();
}

void CsvWriter::add(std::span<const Field> fields, std::size_t /*line*/) {
  if (row_ == prediction_->rows()) {
    refuseChangedFile();
  }
  if (row_ == prediction_->answers().size()) {
    prediction_->advance();
  }
  for (std::size_t done = 0; done < fields.size();) {
    done += writeCells(fields.subspan(done));
  }
  text_.append(width_ - fields.size(), delimiter_);
  const float answer = prediction_->answers()[row_];
  if (const Preparation& preparation = prediction_->preparation();
      preparation.task == Task::classify) {
    writeCell(preparation.labels[static_cast<std::size_t>(answer)]);
    writeNumber(std::round(prediction_->probabilities()[row_] * 1e4F) / 1e4F);
  } else {
    writeNumber(answer);
  }
  endRow();
  ++row_;
}

/// Writes the first field, or all the bare numbers from there on in one piece. Returns how many.
std::size_t CsvWriter::writeCells(std::span<const Field> fields) {
  if (!isBareNumber(fields[0])) {
    writeCell(fields[0].text);
    return 1;
  }
  const char* first = fields[0].text.data();
  const char* end = first + fields[0].text.size();
  std::size_t count = 1;
  for (; count < fields.size() && isBareNumber(fields[count]) && *end == delimiter_ &&
         fields[count].text.data() == end + 1;
       ++count) {
    end += 1 + fields[count].text.size();
  }
  text_.append(std::string_view(first, end)) += delimiter_;
  return count;
}

void CsvWriter::writeCell(std::string_view text) {
  // Other delimiters need quotes too, since the reader may be set to split at them.
  const char* first = text.data();
  const char* end = first + text.size();
  const bool needsQuotes =
      findAny(first, end, '"', ',', ';', '\t', '\n', '\r') != end &&
      (delimiter_ != ';' || text.find_first_not_of("0123456789,.-") != std::string_view::npos);
  if (needsQuotes) {
    text_ += '"';
  }
  if (startsFormula(text)) {
    text_ += '\'';
  }
  for (std::size_t quote = 0; needsQuotes && (quote = text.find('"')) != std::string_view::npos;) {
    text_.append(text.substr(0, quote + 1)) += '"';
    text.remove_prefix(quote + 1);
  }
  text_ += text;
  if (needsQuotes) {
    text_ += '"';
  }
  text_ += delimiter_;
}

void CsvWriter::writeNumber(float value) {
  std::string text = formatNumber(value);
  const DecimalMark mark = prediction_->table().shownMark;
  if (mark == DecimalMark::comma || (delimiter_ == ';' && mark != DecimalMark::point)) {
    std::ranges::replace(text, '.', ',');
  }
  writeCell(text);
}

void CsvWriter::endRow() {
  text_.back() = '\r';
  text_ += '\n';
}

}  // namespace inkling
