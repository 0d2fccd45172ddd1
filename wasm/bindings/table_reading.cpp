#include "inkling/tables/table_reader.hpp"
#include "table_binding.hpp"

namespace inkling::bindings {
namespace {

std::string foldUnicode(std::string_view text) {
  const val normal = val(std::string(text)).call<val>("normalize", val("NFKC"));
  return normal.call<std::string>("toLowerCase");
}

std::shared_ptr<TableReader> createTableReader(const val& header, const std::string& decimal) {
  return std::make_shared<TableReader>(readOptionsOf(header, decimal));
}

void feedTable(TableReader& reader, const std::string& bytes) { reader.feed(bytes); }
std::size_t lineReached(const TableReader& reader) { return reader.lineReached(); }

std::shared_ptr<Table> finishTable(TableReader& reader) {
  return std::make_shared<Table>(reader.finish());
}

val columnOf(const Column& column) {
  val object = val::object();
  object.set("name", column.name);
  object.set("kind", nameOf(column.kind));
  object.set("missing", column.missing);
  object.set("reason", column.reason);
  object.set("task", nameOf(column.task));
  object.set("hasNumbers", column.hasNumbers);
  return object;
}

val describeTable(const Table& table) {
  val object = val::object();
  object.set("rows", table.rows());
  object.set("columns", arrayOf(table.columns, columnOf));
  object.set("suggestedTarget", table.columns.at(table.suggestedTarget).name);
  object.set("hasHeader", table.hasHeader());
  object.set("notices", textsOf(table.notices));
  object.set("preview", arrayOf(table.preview, textsOf));
  return object;
}

val numbersOfColumn(const Table& table, const std::string& name) {
  return copyOut(table.numbers(table.indexOf(name)));
}

val categoriesOfColumn(const Table& table, const std::string& name) {
  const Categories categories = table.categories(table.indexOf(name));
  val object = val::object();
  object.set("labels", textsOf(categories.labels));
  object.set("codes", copyOut(categories.codes));
  return object;
}

}  // namespace

ReadOptions readOptionsOf(const val& header, const std::string& decimal) {
  ReadOptions options;
  if (!header.isUndefined()) {
    options.header = header.as<bool>();
  }
  if (!decimal.empty()) {
    options.mark = decimal == "," ? DecimalMark::comma : DecimalMark::point;
  }
  return options;
}

std::vector<std::string> copyTexts(const val& array) {
  return emscripten::vecFromJSArray<std::string>(array);
}

val textsOf(const std::vector<std::string>& texts) {
  return arrayOf(texts, [](const std::string& text) { return text; });
}

EMSCRIPTEN_BINDINGS(tableReading) {
  setUnicodeFolder(foldUnicode);

  exposeHandle<TableReader>("TableReaderHandle");
  expose<createTableReader>("createTableReader");
  expose<feedTable>("feedTable");
  expose<lineReached>("lineReached");
  expose<finishTable>("finishTable");

  exposeHandle<Table>("TableHandle");
  expose<describeTable>("describeTable");
  expose<numbersOfColumn>("numbersOfColumn");
  expose<categoriesOfColumn>("categoriesOfColumn");
}

}  // namespace inkling::bindings
