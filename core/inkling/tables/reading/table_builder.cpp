#include "inkling/tables/reading/table_builder.hpp"

#include "inkling/error.hpp"
#include "inkling/tables/reading/column_kind.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

namespace inkling {
namespace {

constexpr std::size_t previewRows = 20;
constexpr std::size_t previewBytes = 200;
constexpr std::size_t previewCells = 20'000;

/// The one mark among a set of DecimalMark bits, if there is just one.
DecimalMark soleMark(unsigned marks) {
  const unsigned proven = marks & ~static_cast<unsigned>(DecimalMark::undecided);
  return std::has_single_bit(proven) ? static_cast<DecimalMark>(proven) : DecimalMark::unknown;
}

/// Text shares a key when its spellings should count as one label. A number needs none, unless a
/// float would round it into its neighbours.
std::string keyOfNumber(std::string_view text, Cell value) {
  constexpr float firstInexact = 1 << 24;
  if (!value.isNumber() || std::abs(value.number()) < firstInexact) {
    return "";
  }
  return labelKey(text.substr(0, text.ends_with(".0") ? text.size() - 2 : text.size()));
}

}  // namespace

void TableBuilder::start(const Layout& layout) {
  const std::size_t width = std::max<std::size_t>(layout.width, 1);
  table_.header = layout.header;
  table_.cells = CellGrid(width);
  table_.dictionaries.resize(width);
  seen_.resize(width);
  delimiter_ = layout.delimiter;
  maxRows_ = maxCells / width;
  // Enough for any column of categories, while free text and long decimals soon run out of room.
  dictionaryBytes_ = std::clamp<std::size_t>((64 << 20) / width, 16 << 10, 2 << 20);
  maxSpelledNumbers_ = std::clamp<std::size_t>(8192 / width, 12, 1000);
}

void TableBuilder::add(std::span<const Field> fields, std::size_t line) {
  if (table_.rows() == maxRows_) {
    throw Error(sentence("Line ", line, " takes the table past 100 million cells, which is the ",
                         "limit. Keep fewer rows or columns."));
  }
  if (table_.rows() < previewRows && table_.rows() * seen_.size() < previewCells) {
    auto& texts = table_.preview.emplace_back(seen_.size());
    std::ranges::transform(fields, texts.begin(),
                           [](const Field& field) { return shortened(field.text, previewBytes); });
  }
  const CellGrid::Row row = table_.cells.addRow();
  for (std::size_t position = 0; position < fields.size(); ++position) {
    const Number& number = fields[position].number;
    if (number.plain && number.mark == DecimalMark::unknown) {
      row[position] = number.cell;
      continue;
    }
    Seen& seen = seen_[position];
    if ((static_cast<unsigned>(number.mark) & ~unsigned{seen.marks}) != 0) {
      noteMark(seen, number, line);
    }
    const bool floatWillDo =
        number.plain || (seen.spelledNumbers == maxSpelledNumbers_ && number.valid());
    row[position] = floatWillDo ? number.cell : store(fields[position], position, line);
  }
}

Cell TableBuilder::store(const Field& field, std::size_t position, std::size_t line) {
  const std::string_view text = field.text;
  if (text.empty()) {
    return Cell::gap();
  }
  Dictionary& dictionary = table_.dictionaries[position];
  if (const auto known = dictionary.find(text)) {
    return *known;
  }
  Seen& seen = seen_[position];
  const bool hasRoom = dictionary.bytes() < dictionaryBytes_;
  if (!hasRoom && seen.spelledNumbers == 0 && !field.number.valid()) {  // ids or free text
    return isGapWord(text) ? Cell::gap() : Cell::unlisted();
  }
  bool hasUnit = false;
  Number number = field.number.valid() ? field.number : readQuantity(text, seen, hasUnit);
  std::string key;
  if (!number.valid() && !isGapWord(text)) {
    if (!hasRoom) {
      return Cell::unlisted();
    }
    key = labelKey(text);
    if (!std::ranges::all_of(text, isAscii)) {  // perhaps full-width digits
      number = readQuantity(key, seen, hasUnit);
    }
  }
  if (number.valid()) {
    noteMark(seen, number, line);
    if (!hasRoom || seen.spelledNumbers == maxSpelledNumbers_) {
      seen.spelledNumbers = maxSpelledNumbers_;
      return number.cell;
    }
    ++seen.spelledNumbers;
    key = hasUnit ? labelKey(text) : keyOfNumber(text, number.cell);
  }
  return hasRoom ? dictionary.add({std::string(text), std::move(key), number.cell, line})
                 : Cell::gap();
}

/// A column has one unit, the first seen. With another, as 500 g among kilograms, a cell is text.
Number TableBuilder::readQuantity(std::string_view text, Seen& seen, bool& hasUnit) {
  const Quantity quantity = parseQuantity(text, seen.unit);
  hasUnit = quantity.number.valid() && !quantity.unit.empty();
  if (hasUnit && seen.unit.empty()) {
    seen.unit = quantity.unit;
  }
  const bool clashes =
      hasUnit && quantity.unit != seen.unit && labelKey(quantity.unit) != labelKey(seen.unit);
  return clashes ? Number{} : quantity.number;
}

void TableBuilder::noteMark(Seen& seen, const Number& number, std::size_t line) {
  if (number.mark == DecimalMark::undecided && seen.undecidedLine == 0) {
    seen.undecidedLine = line;
    seen.undecided = number.cell;
  }
  seen.marks |= static_cast<std::uint8_t>(number.mark);
}

Table TableBuilder::finish(DecimalMark mark) {
  listColumns();
  settleMarks(mark);
  judgeColumns(table_);
  for (auto& row : table_.preview) {
    std::vector<std::string> listed;
    listed.reserve(table_.columns.size());
    for (const Column& column : table_.columns) {
      listed.push_back(std::move(row[column.position]));
    }
    row = std::move(listed);
  }
  if (table_.rows() == 0) {
    table_.notices.emplace_back("The file has a header but no rows of data.");
  }
  return std::move(table_);
}

/// Names the columns, leaving out those that have neither a name nor a value.
void TableBuilder::listColumns() {
  std::map<std::string, std::size_t> uses;
  for (std::size_t position = 0; position < seen_.size(); ++position) {
    std::string name = table_.hasHeader() ? table_.header[position] : "";
    bool used = !name.empty() || table_.dictionaries[position].size() > 0;
    for (std::size_t row = 0; !used && row < table_.rows(); ++row) {
      used = table_.cells.at(row, position) != Cell::gap();
    }
    if (!used) {
      continue;
    }
    if (name.empty()) {
      name = sentence("Column ", table_.columns.size() + 1);
    }
    Column& column = table_.columns.emplace_back();
    column.name = name;
    for (std::size_t& count = uses[name]; uses[column.name] > 0;) {
      column.name = sentence(name, " (", ++count, ")");
    }
    uses[column.name] = 1;
    column.position = position;
    column.format.unit = seen_[position].unit;
    column.shownMark = soleMark(seen_[position].marks);
  }
}

void TableBuilder::settleMarks(DecimalMark chosen) {
  unsigned marks = 0;
  for (const Column& column : table_.columns) {
    marks |= static_cast<unsigned>(column.shownMark);
  }
  table_.shownMark = chosen == DecimalMark::unknown ? soleMark(marks) : chosen;

  bool told = false;
  for (Column& column : table_.columns) {
    column.shownMark = chosen == DecimalMark::unknown ? column.shownMark : chosen;
    column.format.mark =
        column.shownMark == DecimalMark::unknown ? table_.shownMark : column.shownMark;
    if (column.format.mark != DecimalMark::unknown) {
      continue;
    }
    column.format.mark = guessMark(column);
    const Seen& seen = seen_[column.position];
    if (seen.undecidedLine == 0 || told) {
      continue;
    }
    const Cell::Undecided example = seen.undecided.undecided();
    told = example.comma || column.format.mark == DecimalMark::comma ||
           delimiter_ == Delimiter::semicolon;
    if (told) {
      table_.notices.push_back(sentence(
          "Line ", seen.undecidedLine, " has ", formatNumber(example), " in ",
          inQuotes(column.name),
          ", and nothing shows whether that separator marks decimals or thousands. It was read as ",
          formatNumber(decide(example, column.format.mark)), "."));
    }
  }
}

/// For a column in which every separator has three digits after it.
DecimalMark TableBuilder::guessMark(const Column& column) const {
  const Seen& seen = seen_[column.position];
  if (seen.undecidedLine == 0) {
    return DecimalMark::point;
  }
  // Beside whole numbers in the hundreds, as in 950 and 1.200, it groups thousands.
  std::size_t hundreds = 0;
  std::size_t separated = 0;
  ColumnView(table_, column).forEach([&](Cell cell) {
    cell = cell.isEntry() ? table_.dictionaries[column.position][cell.entry()].value : cell;
    hundreds += cell.isNumber() && cell.number() >= 100 && cell.number() < 1000 ? 1 : 0;
    separated += cell.isUndecided() ? 1 : 0;
  });
  const bool comma = seen.undecided.undecided().comma;
  if (hundreds > 0 && hundreds * 100 >= separated) {
    return comma ? DecimalMark::point : DecimalMark::comma;
  }
  // Spreadsheets write semicolons where the comma is the decimal mark.
  return comma && delimiter_ == Delimiter::semicolon ? DecimalMark::comma : DecimalMark::point;
}

Table tableOfRow(std::vector<std::string> names, std::span<const std::string> texts) {
  Layout layout;
  layout.header = std::move(names);
  layout.width = texts.size();
  std::vector<Field> fields;
  for (const std::string& text : texts) {
    fields.push_back({trim(text), {}});
  }
  TableBuilder builder;
  builder.start(layout);
  builder.add(fields, 1);
  return builder.finish(DecimalMark::unknown);
}

}  // namespace inkling
