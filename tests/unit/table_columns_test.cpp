#include "table_support.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include <array>
#include <functional>

using namespace inkling;
using Catch::Matchers::ContainsSubstring;

namespace {

using CellOf = std::function<std::string(int row)>;

/// A table of 100 rows with the given column between a measurement and a label.
Table tableWith(std::string_view name, const CellOf& cellOf) {
  std::string text = sentence("first,", name, ",last\n");
  for (int row = 0; row < 100; ++row) {
    text += sentence(row * 37 % 101, ".5,", cellOf(row), row % 2 == 0 ? ",a\n" : ",b\n");
  }
  return readTable(text);
}

/// The reason why such a column is ignored, or else its kind.
std::string verdictOn(std::string_view name, const CellOf& cellOf) {
  const Column column = tableWith(name, cellOf).columns[1];
  return column.kind == ColumnKind::ignored ? column.reason : nameOf(column.kind);
}

std::string scattered(int row) { return sentence(100'000 + row * row * 7919 % 800'011); }

std::string targetOf(std::string_view text) {
  const Table table = readTable(text);
  return table.columns[table.suggestedTarget].name;
}

}  // namespace

TEST_CASE("columns that could give the answer away, or say nothing, are ignored with a reason") {
  CHECK(verdictOn("c", [](int row) { return sentence(row + 1); }) == "row numbers");
  CHECK(verdictOn("c", [](int row) { return sentence(row + 5000); }) == "ids");
  CHECK(verdictOn("CustomerID", scattered) == "ids");
  CHECK(verdictOn("c", [](int row) { return "K-" + scattered(row); }) == "ids or names");
  CHECK(verdictOn("c", [](int row) { return sentence("note number ", row); }) == "free text");
  CHECK(verdictOn("c", [](int row) { return sentence("2024-03-", 10 + row % 9); }) ==
        "dates or times");
  CHECK(verdictOn("c", [](int row) { return sentence(20240310 + row % 9); }) == "dates or times");
  CHECK(verdictOn("c", [](int /*row*/) { return "7"; }) == "the same in every row");
  CHECK(verdictOn("c", [](int /*row*/) { return "NA"; }) == "empty");
}

TEST_CASE("a measurement is not an id merely because its values differ") {
  CHECK(verdictOn("c", scattered) == "number");
  CHECK(verdictOn("c", [](int row) { return sentence(row, ".25"); }) == "number");
  CHECK(verdictOn("year", [](int row) { return sentence(1900 + row); }) == "number");
  CHECK(verdictOn("humid", [](int row) { return sentence(row * 13 % 61); }) == "number");
}

TEST_CASE("codes and sizes are categories") {
  CHECK(verdictOn("zip", [](int row) { return sentence("0213", row % 5); }) == "category");
  CHECK(verdictOn("c", [](int row) { return std::array{"1", "2", "3+"}[row % 3]; }) == "category");
}

TEST_CASE("a repeated marker far outside its column is a gap, and nothing else is") {
  const auto withEveryTenth = [](const char* value, int scale) {
    return tableWith("c", [=](int row) { return row % 10 == 0 ? value : sentence(row * scale); });
  };
  const Table marked = withEveryTenth("-999", 1);
  CHECK(marked.columns[1].missing == 10);
  CHECK_THAT(marked.notices.at(0), ContainsSubstring("-999 in 10 cells"));
  CHECK(withEveryTenth("9999", 1).columns[1].missing == 10);
  CHECK(withEveryTenth("-999", -10).columns[1].missing == 0);
  CHECK(withEveryTenth("999", 10).columns[1].missing == 0);
  CHECK(withEveryTenth("0", 1000).columns[1].missing == 0);
}

TEST_CASE("a few whole numbers are classes") {
  const auto taskOf = [](const CellOf& cellOf) { return tableWith("c", cellOf).columns[1].task; };
  CHECK(taskOf([](int row) { return sentence(row % 2); }) == Task::classify);
  CHECK(taskOf([](int row) { return sentence(row % 5, ".0"); }) == Task::classify);
  CHECK(taskOf([](int row) { return sentence(row % 5, ".5"); }) == Task::regress);
  CHECK(taskOf([](int row) { return sentence(row % 40); }) == Task::regress);
}

TEST_CASE("the target comes from names, position and kind") {
  CHECK(targetOf("a,b\n1.5,2.5\n3.5,1.5\n4.5,7.5\n") == "b");
  CHECK(targetOf("a,Survived,b\n1.5,0,x\n3.5,1,y\n4.5,0,x\n") == "Survived");
  CHECK(targetOf("x,1.5,2.5\ny,3.5,1.5\nx,4.5,7.5\n") == "Column 1");
  CHECK(targetOf("1.5,3,a\n2.5,1,b\n1,4,c\n2,1,d\n7,5,e\n3,9,f\n4,2,g\n5,6,h\n") == "Column 1");
  CHECK(targetOf("a,b,label\n1.5,2.5,\n3.5,1.5,\n4.5,7.5,x\n5.5,1.5,\n") == "b");
}
