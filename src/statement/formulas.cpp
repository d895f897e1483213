#include "statement/formulas.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <vector>

#include "external/regex.hpp"
#include "statement/own_text.hpp"
#include "support/words.hpp"

namespace fillsquare {
namespace {

/// Empty unless `tex` uses a command or an environment that some format lacks.
std::string unknown_math_command(std::string_view tex) {
  static const std::vector<std::string> known = [] {
    std::vector<std::string> commands;
    for (Matches word(R"(\S+)", statement_asset("math_commands.txt")); word.next();)
      commands.emplace_back(word.text());
    return commands;
  }();
  // What to write for the commands of plain TeX, and for environments that need a line of their
  // own.
  static const std::map<std::string, std::optional<std::string>> successors = {
      {"rm", "mathrm{...}"},
      {"bf", "mathbf{...}"},
      {"it", "mathit{...}"},
      {"tt", "mathtt{...}"},
      {"cal", "mathcal{...}"},
      {"over", "frac{...}{...}"},
      {"begin{align}", "begin{aligned}"},
      {"begin{align*}", "begin{aligned}"},
      {"begin{gather}", "begin{gathered}"}};
  for (Matches command(R"(\\(?:(?<name>begin\{[^}]*\}|[A-Za-z]+)|.))", tex); command.next();) {
    const std::string name(command.text("name"));
    if (name.empty() || std::ranges::count(known, name) > 0) continue;
    const std::optional<std::string> similar =
        successors.contains(name) ? successors.at(name) : closest_word(name, known);
    return fmt::format("not every format knows \\{} in a formula; {}", printable(name),
                       similar ? fmt::format("did you mean \\{}?", *similar)
                               : "use the usual commands of LaTeX, amsmath and amssymb");
  }
  return "";
}

/// Empty unless a brace, a \left or a \begin lacks its partner, or a sign is out of place.
std::string unbalanced_math(std::string_view tex) {
  // What must come to close each group that is open.
  std::vector<std::string> awaited;
  for (Matches token(R"(\\(?:begin|end)\{[^}]*\}|\\[A-Za-z]+|\\.|[{}&%#])", tex); token.next();) {
    const std::string text(token.text());
    const auto ends_environment = [](const std::string& each) { return each.starts_with("\\end"); };
    if (text == "{") {
      awaited.emplace_back("}");
    } else if (text == "\\left") {
      awaited.emplace_back("\\right");
    } else if (text.starts_with("\\begin")) {
      awaited.push_back(replaced(text, "\\begin", "\\end"));
    } else if (text == "}" || text == "\\right" || ends_environment(text)) {
      if (awaited.empty())
        return fmt::format("{} closes nothing in this formula; remove it", printable(text));
      if (awaited.back() != text) break;
      awaited.pop_back();
    } else if (text == "%" || text == "#" ||
               (text == "&" && std::ranges::none_of(awaited, ends_environment))) {
      return fmt::format("{0} has a meaning of its own in TeX; write \\{0} in a formula", text);
    }
  }
  return awaited.empty()
             ? ""
             : fmt::format("this formula lacks a {}; add it", printable(awaited.back()));
}

/// Empty unless an exponent, an index or an argument is missing or not grouped as it is meant.
std::string misplaced_math_argument(std::string_view tex) {
  if (Matches digits(R"((?<!\\)(?<sign>[\^_])(?<number>-\w+|\d\d+))", tex); digits.next()) {
    return fmt::format("{0}{1} moves only its first character; write {0}{{{1}}}",
                       digits.text("sign"), printable(digits.text("number")));
  }
  // An argument is a group with up to one level of groups inside, a command or a character.
  const std::string argument = R"(\s*+(?>\{(?:[^{}]|\{[^{}]*\})*\}|\\[A-Za-z]+|[^\s{}\\^_]))";
  if (Matches twice(R"((?<!\\)(?<sign>[\^_]))" + argument + R"(\s*\k<sign>)", tex); twice.next()) {
    return fmt::format(
        "this formula has {0} twice in a row; group with braces, as in a{0}{{b{0}c}}",
        twice.text("sign"));
  }
  const std::string one = R"((?<!\\)[\^_]|\\(?:sqrt|text|math[a-z]+|overline|hat|bar)(?![A-Za-z]))";
  const std::string two = R"(\\(?:[dt]?frac|binom)(?![A-Za-z])(?:)" + argument + ")?";
  if (Matches bare("(?<start>" + one + "|" + two + R"()\s*(?:[}^_&]|\z))", tex); bare.next()) {
    return fmt::format("{} lacks an argument in this formula; add one in braces",
                       printable(bare.text("start")));
  }
  return "";
}

}  // namespace

std::string formula_fault(std::string_view tex) {
  for (const auto check : {unknown_math_command, unbalanced_math, misplaced_math_argument}) {
    if (std::string fault = check(tex); !fault.empty()) return fault;
  }
  return "";
}

}  // namespace fillsquare
