// The options that choose a dialect, and how many boards share a file in it.
#include <fmt/format.h>

#include <algorithm>

#include "cli/options/shared.hpp"
#include "cli/terminal/console.hpp"
#include "support/words.hpp"
#include "text/dialect_file.hpp"

namespace fillsquare::cli {

Option dialect_option() {
  Option option = {"--dialect", "NAME|FILE", "Another judge's text: a TOML file, or one of these"};
  for (const BuiltInDialect& each : built_in_dialects())
    option.choices.push_back({each.name, each.problem});
  return option;
}

Option boards_per_test_option() {
  return {"--boards-per-test", "T", "Boards in one input (default: all that --dialect allows)"};
}

Dialect chosen_dialect(const Arguments& arguments) {
  const std::optional<std::string> name = arguments.text("--dialect");
  if (!name) return own_dialect();
  for (const BuiltInDialect& each : built_in_dialects()) {
    if (each.name == *name) return parse_dialect(each.file, each.name);
  }
  if (std::error_code error; !std::filesystem::exists(*name, error) && !error) {
    throw Error(fmt::format("--dialect '{}' is no file, and none of {}", printable(*name),
                            fmt::join(dialect_option().choice_names(), ", ")));
  }
  return parse_dialect(read_file(*name), printable(*name));
}

std::size_t boards_per_test(const Arguments& arguments, const Dialect& dialect) {
  const std::size_t most = dialect.boards_per_file();
  if (most == 1 && arguments.text("--boards-per-test").value_or("1") != "1") {
    throw Error("--boards-per-test needs a --dialect with many boards to a file, such as batch");
  }
  return arguments.number("--boards-per-test", 1, most).value_or(most);
}

TestSet tests_in(const Corpus& corpus, const Dialect& dialect, bool all_ours) {
  TestSet tests(corpus, dialect, all_ours);
  if (!tests.omission().empty()) note("note: " + tests.omission());
  return tests;
}

}  // namespace fillsquare::cli
