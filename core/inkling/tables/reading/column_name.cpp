#include "inkling/tables/reading/column_name.hpp"

#include "inkling/tables/label_text.hpp"

#include <algorithm>

namespace inkling {
namespace {

constexpr std::string_view numberedThings =
    "account|case|client|code|customer|employee|invoice|item|member|order|passenger|patient|person|"
    "phone|product|record|roll|row|sample|serial|student|subject|ticket|transaction|user";

bool hasWord(const std::vector<std::string>& words, std::string_view list) {
  return std::ranges::any_of(words,
                             [list](const std::string& word) { return isOneOf(word, list); });
}

}  // namespace

NameHint hintOf(std::string_view name) {
  const std::vector<std::string> words = wordsOf(name);
  if (words.empty()) {
    return name == "#" ? NameHint::id : NameHint::none;
  }
  const std::string_view last = words.back();
  const bool alone = words.size() == 1;
  const bool numbered = isOneOf(last, "no|nr|num|number|code|key");
  if (isOneOf(last, "id|uuid|guid|identifier") || words.front() == "id" ||
      (alone && isOneOf(last, "index|idx|row|rownames|unnamed")) ||
      (last.ends_with("id") && isOneOf(last.substr(0, last.size() - 2), numberedThings)) ||
      (numbered && !alone && isOneOf(words[words.size() - 2], numberedThings))) {
    return NameHint::id;
  }
  if (hasWord(words, "zip|zipcode|postcode|postal|plz")) {
    return NameHint::code;
  }
  if (hasWord(words, "date|datum|fecha|timestamp|datetime") || (last == "at" && !alone)) {
    return NameHint::date;
  }
  if ((alone && numbered) || isOneOf(last, "name|email|phone|ssn|isbn|sku|serial")) {
    return NameHint::perhapsId;
  }
  constexpr std::string_view measures =
      "x|y|t|n|year|yr|years|age|time|day|days|week|month|hour|hours|minutes|seconds|temp|"
      "temperature|celsius|fahrenheit|depth|height|weight|length|width|distance|size|area|speed|"
      "dose|price|cost|income|salary|amount|score|value|count|angle|level|mass|target|cm|mm|kg";
  return hasWord(words, measures) ? NameHint::measurement : NameHint::none;
}

int targetRank(std::string_view name) {
  const std::vector<std::string> words = wordsOf(name);
  if (words.empty()) {
    return 0;
  }
  constexpr std::string_view certain =
      "target|label|class|outcome|species|diagnosis|survived|churn";
  constexpr std::string_view likely =
      "y|labels|result|response|output|variety|cultivar|quality|price|saleprice|medv|mpg|consume|"
      "consumption|charges|attrition|exited|churned|default|fraud|spam|approved|purchased|digit|"
      "passed|classification|disease|stroke";
  if (words.size() == 1 && isOneOf(words[0], certain)) {
    return 3;
  }
  if (hasWord(words, "target|label|outcome") || (words.size() == 1 && isOneOf(words[0], likely))) {
    return 2;
  }
  const bool possible = hasWord(words, certain) || isOneOf(words.back(), likely) ||
                        isOneOf(words.back(),
                                "type|category|status|grade|rating|score|income|"
                                "salary|sales|profit|value|cost|risk|yield|strength");
  return possible ? 1 : 0;
}

}  // namespace inkling
