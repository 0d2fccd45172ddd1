#include "inkling/tables/table_reader.hpp"

#include "table_support.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include <array>
#include <cmath>

using namespace inkling;
using Catch::Matchers::ContainsSubstring;
using Texts = std::vector<std::string>;
using Floats = std::vector<float>;

namespace {

std::string repeated(std::string_view text, std::size_t count) {
  std::string result;
  for (std::size_t i = 0; i < count; ++i) {
    result += text;
  }
  return result;
}

/// Rows of cells that are hard to split, with a fault now and then.
std::string awkwardText(Random& random) {
  constexpr std::array cells{"12",       "-0.5",       "1e3",      "\"1,234\"",       "NA",
                             "",         "Größe",      " padded ", "\"a \"\"b\"\"\"", "\"x\r\ny\"",
                             "5\" nail", "2024-01-02", "1.234",    "\"4,2 %\""};
  const std::string delimiter = std::array{",", ";", "\t"}[random.below(3)];
  const std::string lineEnd = std::array{"\n", "\r\n", "\r"}[random.below(3)];
  const std::size_t width = 2 + random.below(6);
  std::string text = random.chance(0.5F) ? "\ufeffA title" + lineEnd : "";
  // Half are long enough to go beyond the head from which the layout is judged.
  const std::size_t size = random.chance(0.5F) ? random.below(400) : 65'000 + random.below(15'000);
  const float faultRate = random.chance(0.2F) ? 20.0F / static_cast<float>(size + 1) : 0;
  while (text.size() < size) {
    for (std::size_t column = 0; column < width; ++column) {
      text += (column == 0 ? "" : delimiter) + cells[random.below(cells.size())];
    }
    text += random.chance(faultRate) ? delimiter + "\"stray" : "";
    text += repeated(lineEnd, random.chance(0.05F) ? 2 : 1);
  }
  return text + (random.chance(0.5F) ? "Total" + delimiter + "3" : "");
}

}  // namespace

TEST_CASE("a clean table gives its names, numbers and labels") {
  const Table table = readTable("size,town\n1.5,Oslo\n-2,Lyon\n,oslo\n1e3,NA\n");
  CHECK(table.rows() == 4);
  CHECK(table.names() == Texts{"size", "town"});
  const Floats sizes = table.numbers(0);
  CHECK(Floats{sizes[0], sizes[1], sizes[3]} == Floats{1.5F, -2, 1000});
  CHECK(std::isnan(sizes[2]));
  CHECK(table.categories(1).labels == Texts{"Oslo", "Lyon"});
  CHECK(table.categories(1).codes == std::vector<std::int32_t>{0, 1, 0, Categories::gap});
  CHECK(table.columns[0].missing == 1);
  CHECK(table.columns[1].missing == 1);
}

TEST_CASE("numbers round as the compiler rounds them") {
  const Table table = readTable(
      "x\n0.1\n16777217\n3.4e38\n1.5E-30\n1e-999\n0e999\n.28\n"
      "0.123456789012345678901234\n");
  CHECK(table.numbers(0) ==
        Floats{0.1F, 16777216.0F, 3.4e38F, 1.5e-30F, 0, 0, .28F, 0.123456789012345678901234F});
}

TEST_CASE("the short cut for numbers reads them as the thorough way does") {
  const std::string cell =
      GENERATE("0", "-0", "007", "-12", "1234567", "12345678", "4294967297", "1.", "-0.50", "1.234",
               "1.5e3", "1e3", "1.5e99", "1.2.3", "-", "5x");
  const auto tableOf = [](const std::string& text) {
    return contentsOf(readTable("a,b,c\n" + text + ",1," + text + "\n2,3,4\n", {.header = true}));
  };
  CHECK(tableOf(cell) == tableOf("\"" + cell + "\""));
}

TEST_CASE("a table is the same however it was saved or typed") {
  const std::string text = GENERATE(
      "cost;share;town\n1200,5;12;New York\n80;;Oslo\n-3,25;7;New York\n",
      "cost\tshare\ttown\r\n1,200.50\t12%\tNew York\r\n80\tNA\tOslo\r\n(3.25)\t7 %\tNew York",
      "cost share town\r1200.5   12\t\"New York\"\r 80 ? Oslo\r-3.25 7 \"New York\"\r",
      "cost    share  town\n1200.5  12     New York\n80      n/a    Oslo\n-3.25   7      New York",
      "\ufeff\"cost\",\"share\",\"town\"\n\"$1,200.50\",\"12\",\"New\nYork\"\n$80,,Oslo\n"
      "-$3.25,7,New York\n",
      "cost;share;town\n1.200,50 €;12;New York\n80,00 €;-;Oslo\n−3,25 €;7;New York\n",
      "cost;share;town\n1\u202f200,5;12;New York\n80;#N/A;Oslo\n-3,25;7;New\tYork\n",
      "cost , share,town \n 1200.5, 12,  New York\n80 ,  , OSLO\n-3.25 ,7,new  york \n",
      "Sales,,,,\n,,,,\n,cost,,share,town\n,1200.5,,12,New York\n,,,,\n,80,,,Oslo\n\n"
      ",-3.25,,7,New York\n",
      "Sales by town\ncost share town\n1200.5 12 \"New York\"\n80 ? Oslo\n-3.25 7 \"New York\"",
      "sep=;\ncost;share;town;\n1200.5;12;New York\n80;;Oslo\n-3.25;7;New York\n",
      "# exported\ncost,share,town\n(EUR),(%),\n1200.5,12,New York\n80,,Oslo\n-3.25,7,New York\n"
      "Total,19,\n\nSource: the shop\n",
      "| cost | share | town |\n|---|---|---|\n| 1200.5 | 12 | New York |\n| 80 | | Oslo |\n"
      "| -3.25 | 7 | New York |\n");
  CAPTURE(text);
  const Table clean = readTable("cost,share,town\n1200.5,12,New York\n80,,Oslo\n-3.25,7,New York");
  CHECK(contentsOf(readTable(text)) == contentsOf(clean));
}

TEST_CASE("any split into chunks gives the same table or the same error") {
  std::size_t read = 0;
  constexpr std::size_t cases = 60;
  for (std::size_t seed = 0; seed < cases; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const std::string text = awkwardText(random);
    const std::string whole = outcomeOf([&] { return readTable(text); });
    read += whole.find(" rows, target ") == std::string::npos ? 0 : 1;
    for (int split = 0; split < 2; ++split) {
      REQUIRE(outcomeOf([&] { return readInChunks(text, random); }) == whole);
    }
  }
  CHECK(read > cases / 2);
  CHECK(read < cases);
}

TEST_CASE("the rows decide whether there is a header") {
  CHECK(readTable("1,2,a\n3,4,b\n").names() == Texts{"Column 1", "Column 2", "Column 3"});
  CHECK(readTable("5.1,3.5,x").rows() == 1);
  CHECK(readTable("?,,x\n1,3,y\n2,4,x\n").rows() == 3);
  CHECK(readTable("red,big\nblue,small\nred,small\nblue,big\n").rows() == 4);
  CHECK(readTable("colour,size\nblue,small\nred,small\nblue,big\n").rows() == 3);
  CHECK(readTable("town,2019,2020\na,5,1\nb,7,2\na,1,9\nb,4,4\n").columns[1].name == "2019");
  CHECK(readTable("a,b\n1,2\n", {.header = false}).rows() == 2);
  CHECK(readTable("1,2\n3,4\n", {.header = true}).names() == Texts{"1", "2"});
  CHECK(readTable("a,a,,a\n1,2,3,4\n").names() == Texts{"a", "a (2)", "Column 3", "a (3)"});
}

TEST_CASE("other numbers settle what 1,234 means, however late they come") {
  const std::string start = "a;b\n" + repeated("1.234;x\n", 20'000);
  CHECK(readTable(start + "2,5;x").numbers(0)[0] == 1234);
  CHECK(readTable(start + "2.5;x").numbers(0)[0] == 1.234F);
  CHECK(readTable("a;b\n1.234;0,5\n2.500;1,5").numbers(0) == Floats{1234, 2500});

  const char* ambiguous = "a\tb\n1,200\tx\n2,500\ty\n";
  CHECK_THAT(readTable(ambiguous).notices.at(0), ContainsSubstring("Line 2 has 1,200"));
  CHECK(readTable(ambiguous, {.mark = DecimalMark::comma}).numbers(0) == Floats{1.2F, 2.5F});
}

TEST_CASE("nothing is skipped or retyped in silence") {
  const auto [text, rows, notice] = GENERATE(table<std::string, std::size_t, std::string>({
      {"My data\na,b\n1,2\n3,4\n", 2, "Skipped line 1"},
      {"a,b\n1,2\na,b\n3,4\n", 2, "line 3 as a repeat of the header"},
      {"a,b\nx,2\ny,4\nTotal,6\n", 2, "line 4 (\"Total\")"},
      {"a,b,c\n1,2,3\n4,5\n6,7,8\n9,1,2\n", 4, "Too few cells on line 3"},
      {"a,b\n1,x\n2,x\n<0.5,x\n3,x\n4,x\n", 5, "\"<0.5\" on line 4"},
      {"a,b\n1 kg,x\n2 kg,x\n3 kg,x\n4 kg,x\n500 g,x\n", 5, "\"500 g\" on line 6"},
      {"\"a,b\"\n\"1,x\"\n\"2,y\"\n", 2, "Each line was read as one cell"},
  }));
  CAPTURE(text);
  const Table table = readTable(text);
  CHECK(table.rows() == rows);
  CHECK_THAT(table.notices.at(0), ContainsSubstring(notice));
}

TEST_CASE("a last row with gaps is data, not a note") {
  CHECK(readTable("kind,v,w\na,1,2\nb,2,3\na,4,4\n\nb,,\n").rows() == 4);
}

TEST_CASE("a broken file is refused with its line and the cause") {
  const auto [text, message] = GENERATE(table<std::string, std::string>({
      {"a,b\n950,x\n1,200,y\n800,x\n700,y", "Line 3 has 3 cells, but the header has 2"},
      {"a,b\n\"two\nlines\",1\n\"x,1\ny,2\n", "Line 4 opens a quote"},
      {"a b c\n1 2 3\n4 5\n6 7 8\n9 1 2\n", "Line 3 has 2 cells"},
      {"\n , ,\n", "The file is empty"},
      {"Total,5", "no rows of data. Skipped line 1"},
      {"#,\n#,", "no rows of data. Skipped line 1"},
      {"[{\"a\": 1}]", "JSON"},
      {"<!DOCTYPE html>\n<p>Not found", "web page"},
  }));
  CHECK_THROWS_WITH(readTable(text), ContainsSubstring(message));
}

TEST_CASE("files that the fuzzer found are read or refused") {
  // Rows that usually fill more cells than they usually have.
  const char* text = "S 2022;4,2;NA\np\n1x\"1t\n1x\"1.238,50 Ma2;NA\np\n1x\"1t\n1x\"15 ;4,2;9;\n";
  CHECK_THAT(outcomeOf([&] { return readTable(text); }), ContainsSubstring("Line"));
}

TEST_CASE("the limits hold exactly") {
  CHECK(readTable(repeated("1,", maxColumns - 1) + "1\n").columns.size() == maxColumns);
  CHECK_THROWS_WITH(readTable(repeated("1,", maxColumns) + "1\n"),
                    ContainsSubstring("10,000 columns"));
  const std::string start = "a,b\n" + repeated("1,x\n", 20) + "2,";
  CHECK(readTable(start + std::string(maxCellBytes, 'x')).rows() == 21);
  CHECK_THROWS_WITH(readTable(start + std::string(maxCellBytes + 1, 'x')),
                    ContainsSubstring("Line 22 has a cell of more than 1 MB"));
}

TEST_CASE("a cell that never ends is refused before the file does") {
  TableReader reader;
  reader.feed("a,b\n1,2\n3,\"");
  const std::string chunk(100'000, 'x');
  const auto feedOn = [&] {
    for (int i = 0; i < 200; ++i) {
      reader.feed(chunk);
    }
  };
  CHECK_THROWS_WITH(feedOn(), ContainsSubstring("1 MB"));
}
