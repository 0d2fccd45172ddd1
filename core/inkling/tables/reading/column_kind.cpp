#include "inkling/tables/reading/column_kind.hpp"

#include "inkling/error.hpp"
#include "inkling/tables/reading/column_name.hpp"
#include "inkling/tables/reading/column_profile.hpp"

#include <algorithm>
#include <cmath>

namespace inkling {
namespace {

constexpr std::size_t fewValues = 12;

/// A column's listed texts, summed up.
struct Texts {
  std::size_t distinct = 0;
  std::size_t strays = 0;  // cells that are not even a word for "no number"
  std::size_t dates = 0;
  std::size_t withSpaces = 0;
  const Dictionary::Entry* firstStray = nullptr;
  const Dictionary::Entry* respelled = nullptr;  // a second spelling of some label

  Texts(const Dictionary& dictionary, const ColumnProfile& profile) : strays(profile.unlisted) {
    Dictionary keys;
    for (std::size_t index = 0; index < dictionary.size(); ++index) {
      const Dictionary::Entry& entry = dictionary[index];
      const std::size_t count = profile.textCounts[index];
      if (count == 0) {
        continue;
      }
      if (!keys.find(entry.key)) {
        keys.add({entry.key, "", Cell::gap()});
      } else if (respelled == nullptr) {
        respelled = &entry;
      }
      if (!isNoNumberWord(entry.text)) {
        strays += count;
        firstStray = firstStray == nullptr ? &entry : firstStray;
      }
      dates += looksLikeDate(entry.text) ? count : 0;
      withSpaces += entry.key.find(' ') == std::string::npos ? 0 : count;
    }
    distinct = keys.size();
  }
};

class Judge {
public:
  Judge(Table& table, Column& column)
      : table_(&table),
        column_(&column),
        view_(table, column),
        profile_(view_),
        texts_(view_.dictionary(), profile_),
        variety_(view_, table.rows()),
        named_(table.hasHeader() && !table.header[column.position].empty()),
        hint_(named_ ? hintOf(column.name) : NameHint::none) {}

  void run() {
    column_->hasNumbers = profile_.numbers > 0;
    column_->mostlyNumbers = isMostlyNumbers();
    if (column_->mostlyNumbers) {
      judgeNumbers();
    } else {
      judgeLabels();
    }
    if (!column_->reason.empty()) {
      column_->kind = ColumnKind::ignored;
    }
  }

private:
  /// Among a few numbers, text that repeats is one more label, as in 1, 2, 3+. Among many, it
  /// spoils only its own cells.
  [[nodiscard]] bool isMostlyNumbers() const {
    const std::size_t numbers = profile_.numbers;
    const std::size_t strays = texts_.strays;
    if (numbers == 0 || strays == 0) {
      return numbers > 0;
    }
    if (variety_.distinct <= fewValues && variety_.distinct * 2 <= variety_.sampled) {
      return variety_.distinct > 1 && (strays == 1 ? numbers >= 10 : strays * 200 <= numbers);
    }
    return strays * 4 <= numbers || (strays <= numbers && texts_.distinct <= 2);
  }

  void judgeNumbers() {
    takeMarkers();
    column_->missing = table_->rows() - profile_.numbers;
    column_->reason = whyIgnoreNumbers();
    const bool codes = profile_.whole && (hint_ == NameHint::code || hint_ == NameHint::id);
    column_->kind = codes ? ColumnKind::category : ColumnKind::number;
    column_->task = codes || looksLikeClasses() ? Task::classify : Task::regress;
    if (texts_.firstStray != nullptr) {
      tell(sentence("holds numbers, so text in ", countOf(texts_.strays, "cell"), ", such as ",
                    inQuotes(texts_.firstStray->text), " on line ", texts_.firstStray->line,
                    ", is taken as a gap."));
    }
  }

  void takeMarkers() {
    constexpr std::size_t mostMarkers = 3;
    while (column_->format.markers.size() < mostMarkers) {
      const float marker = findMarker(view_, profile_);
      if (std::isnan(marker)) {
        return;
      }
      const std::size_t before = profile_.numbers;
      column_->format.markers.push_back(marker);
      view_ = ColumnView(*table_, *column_);
      profile_ = ColumnProfile(view_);
      variety_ = Variety(view_, table_->rows());
      tell(sentence("has ", formatNumber(marker), " in ",
                    countOf(before - profile_.numbers, "cell"),
                    ", far outside its other numbers, so that is taken as a gap."));
    }
  }

  [[nodiscard]] const char* whyIgnoreNumbers() const {
    if (profile_.min == profile_.max && variety_.distinct <= 1) {
      return whyIgnoreOneValue();
    }
    const bool sinceEpoch = hint_ == NameHint::date && profile_.min > 10'000;  // days or seconds
    if (sinceEpoch || holdsPackedDates()) {
      return "dates or times";
    }
    if (!profile_.whole || profile_.min < 0) {
      return "";
    }
    const bool first = column_ == table_->columns.data();
    const bool nearlyUnique =
        variety_.distinct * 10 >= variety_.sampled * 9 && variety_.sampled > 2;
    const bool counts = profile_.min <= 1 && profile_.max <= static_cast<float>(table_->rows());
    const char* reason = counts && nearlyUnique ? "row numbers" : "ids";
    if (hint_ == NameHint::id) {
      return variety_.distinct > 50 || variety_.distinct * 2 > variety_.sampled ? reason : "";
    }
    if (!nearlyUnique || hint_ == NameHint::measurement) {
      return "";
    }
    const bool longUnnamed = first && !named_ && profile_.max >= 1e7F && table_->columns.size() > 3;
    // In a table of two columns, a count is all there is to predict from.
    const bool unbroken = profile_.max - profile_.min < static_cast<float>(profile_.numbers);
    const bool numbering =
        (first || counts || unbroken) && table_->columns.size() > 2 && isNumbering(view_, profile_);
    return hint_ == NameHint::perhapsId || longUnnamed || numbering ? reason : "";
  }

  /// Such as 20240131.
  [[nodiscard]] bool holdsPackedDates() const {
    const Dictionary& spellings = view_.dictionary();
    bool dates = profile_.min > 19e6F && profile_.max < 21e6F && spellings.size() > 2;
    for (std::size_t i = 0; dates && i < spellings.size(); ++i) {
      const std::string_view text = spellings[i].text;
      dates = !spellings[i].value.isNumber() ||
              (text.size() == 8 && text.substr(4, 2) <= "12" && text.substr(6) <= "31");
    }
    return dates;
  }

  /// One value and many gaps, such as ticks in a column, still tell rows apart.
  [[nodiscard]] const char* whyIgnoreOneValue() const {
    const bool ticks = column_->missing > 1 && column_->missing * 10 >= table_->rows();
    return ticks || table_->rows() == 1 ? "" : "the same in every row";
  }

  [[nodiscard]] bool looksLikeClasses() const {
    const std::size_t distinct = variety_.distinct;
    if (distinct == 2 && (variety_.sampled > 3 || profile_.max == 1)) {
      return true;
    }
    const bool calledClass = named_ && targetRank(column_->name) == 3 &&
                             nameKey(column_->name) != "target" &&
                             nameKey(column_->name) != "outcome";
    const std::size_t most = calledClass ? 200 : fewValues;
    // The sample can miss the rare large values of a count.
    const bool complete = variety_.sampled == profile_.numbers ||
                          profile_.max - profile_.min < static_cast<float>(2 * most);
    return profile_.whole && distinct <= most && distinct * 2 <= variety_.sampled &&
           (complete || view_.categories(most + 1).labels.size() <= most);
  }

  void judgeLabels() {
    column_->kind = ColumnKind::category;
    column_->task = Task::classify;
    column_->missing = table_->rows() - profile_.numbers - profile_.texts;
    column_->reason = whyIgnoreLabels();
    if (!column_->reason.empty()) {
      return;
    }
    if (texts_.firstStray != nullptr && profile_.numbers > profile_.texts) {
      tell(sentence("has text among its numbers, such as ", inQuotes(texts_.firstStray->text),
                    " on line ", texts_.firstStray->line, ", so it is read as categories."));
    }
    if (texts_.respelled != nullptr) {
      tell(sentence("spells a label in more than one way, such as ",
                    inQuotes(texts_.respelled->text), " on line ", texts_.respelled->line,
                    ". Those count as one."));
    }
  }

  [[nodiscard]] const char* whyIgnoreLabels() const {
    const std::size_t listed = profile_.texts - profile_.unlisted;
    const std::size_t distinct = texts_.distinct + variety_.distinct;
    const std::size_t counted = listed + variety_.sampled;
    if (profile_.numbers + profile_.texts == 0) {
      return "empty";
    }
    if (distinct == 1 && profile_.unlisted == 0) {
      return whyIgnoreOneValue();
    }
    if (texts_.dates * 5 >= counted * 4) {
      return "dates or times";
    }
    const bool calledId = hint_ == NameHint::id || hint_ == NameHint::perhapsId;
    const bool unique = distinct == counted && counted >= (calledId ? 3 : 8);
    const bool scattered = distinct * 2 > counted && distinct > 2 * fewValues;
    if (unique || scattered || profile_.unlisted > listed ||
        (hint_ == NameHint::id && distinct > 50)) {
      return texts_.withSpaces * 2 > listed ? "free text" : "ids or names";
    }
    return "";
  }

  void tell(std::string_view what) {
    table_->notices.push_back(sentence(inQuotes(column_->name), " ", what));
  }

  Table* table_;
  Column* column_;
  ColumnView view_;
  ColumnProfile profile_;
  Texts texts_;
  Variety variety_;
  bool named_;
  NameHint hint_;
};

}  // namespace

void judgeColumns(Table& table) {
  for (Column& column : table.columns) {
    Judge(table, column).run();
  }
}

}  // namespace inkling
