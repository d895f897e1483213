#include "statement/phrases.hpp"

#include "external/toml.hpp"
#include "statement/own_text.hpp"

namespace fillsquare {

Phrases phrases_in(const std::string& language) {
  static const Json all = read_toml(statement_asset("phrases.toml"), "phrases.toml").values;
  const std::string code = language.substr(0, language.find('-'));
  const Json& table = all.at(all.contains(code) ? code : "en");
  const auto word = [&](const char* key) { return table.at(key).get<std::string>(); };
  return {word("sample"),  word("input"),
          word("output"),  word("explanation"),
          word("scoring"), word("subtask"),
          word("points"),  word("sizes"),
          word("rule"),    all.contains(code) ? word("limits") : "CPU {} s, RAM {} MiB"};
}

}  // namespace fillsquare
