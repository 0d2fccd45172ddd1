#include "inkling/tables/table_reader.hpp"

#include "inkling/error.hpp"
#include "inkling/tables/reading/suggested_target.hpp"

namespace inkling {

TableReader::TableReader(const ReadOptions& options) : options_(options), rows_(options) {}

Table TableReader::finish() {
  rows_.finish(builder_);
  Table table = builder_.finish(options_.mark);
  table.notices.insert(table.notices.begin(), rows_.notices().begin(), rows_.notices().end());
  if (table.columns.empty()) {
    const std::string cause = table.notices.empty() ? "" : " " + table.notices.front();
    throw Error(sentence("The file holds no rows of data.", cause));
  }
  table.suggestedTarget = suggestTarget(table);
  return table;
}

Table readTable(std::string_view text, const ReadOptions& options) {
  TableReader reader(options);
  reader.feed(text);
  return reader.finish();
}

}  // namespace inkling
