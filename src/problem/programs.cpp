#include "problem/programs.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "embedded/program_files.hpp"
#include "external/regex.hpp"
#include "external/templates.hpp"
#include "support/markup.hpp"
#include "support/words.hpp"

namespace fillsquare {
namespace {

struct SolutionDescription {
  std::string_view name;
  /// The comment on its first line.
  std::string_view purpose;
};

const SolutionDescription& description_of(OwnSolution solution) {
  using enum OwnSolution;
  static const std::map<OwnSolution, SolutionDescription> all = {
      {accepted, {"accepted", "Accepted: finds the fewest touches."}},
      {first_valid_row,
       {"first-valid-row", "Wrong: takes the lowest first row that works, and never minimises."}},
      {last_valid_row,
       {"last-valid-row", "Wrong: takes the highest first row that works, and never minimises."}},
      {lower_half_of_rows,
       {"lower-half-of-rows",
        "Wrong: tries only half of the first rows, so it never touches the top right cell."}},
      {all_dark_goal, {"all-dark-goal", "Wrong: heads for the opposite goal."}},
      {transposed_output,
       {"transposed-output", "Wrong: finds the minimum, but prints its columns as rows."}},
      {only_all_lit, {"only-all-lit", "Wrong: tries just one of the two goals."}},
      {wrong_tie, {"wrong-tie", "Wrong: breaks ties from the right."}},
      {no_test_for_unsolvable,
       {"no-test-for-unsolvable", "Wrong: never tests whether there is a solution."}}};
  return all.at(solution);
}

/// The texts that take the place of headers, by their names.
using Replacements = std::map<std::string_view, std::string>;

/// Pastes each of our headers in where it is first included.
std::string with_headers(std::string_view source, const Replacements& replacements,
                         std::set<std::string_view>& pasted) {
  constexpr std::string_view include = "#include \"";
  std::string text;
  while (!source.empty()) {
    const std::string_view line = source.substr(0, source.find('\n'));
    source.remove_prefix(std::min(line.size() + 1, source.size()));
    if (line.starts_with(include)) {
      const std::string_view name = line.substr(include.size(), line.size() - include.size() - 1);
      if (!pasted.insert(name).second) continue;
      if (!text.ends_with("\n\n")) text += '\n';
      text += with_headers(
          replacements.contains(name) ? replacements.at(name) : embedded::program_files(name),
          replacements, pasted);
    } else if (line != "#pragma once") {
      text.append(line) += '\n';
    }
  }
  return text;
}

std::string dialect_settings(const Dialect& dialect) {
  const Shape only = dialect.size_line ? Shape(0) : dialect.sizes[0];
  return fmt::format(
      "// The problem's text.\n"
      "const std::string lit = {}, dark = {}, touch = {}, leave = {};\n"
      "const std::string separator = {}, last_line = {}, label = {};\n"
      "const std::string before_count = {}, after_count = {}, unsolvable = {};\n"
      "constexpr bool is_counted = {}, is_open_ended = {}, name_line = {}, both_sides = {};\n"
      "constexpr bool blank_between = {}, blank_after = {};\n"
      "constexpr bool asks_count = {}, either_goal = {}, least_of_ties = {};\n"
      "constexpr std::size_t only_rows = {}, only_columns = {}, max_bytes = {};\n",
      cpp_string(dialect.cells.set), cpp_string(dialect.cells.clear),
      cpp_string(dialect.touches.set), cpp_string(dialect.touches.clear),
      cpp_string(dialect.separator), cpp_string(dialect.last_line), cpp_string(dialect.label),
      cpp_string(dialect.before_count), cpp_string(dialect.after_count),
      cpp_string(dialect.unsolvable), dialect.boards == Dialect::Boards::counted,
      dialect.boards == Dialect::Boards::until_end, dialect.name_line, dialect.both_sides,
      dialect.blank_between, dialect.blank_after, dialect.counts, dialect.either_goal,
      dialect.least_of_ties, only.rows, only.columns, dialect.max_bytes);
}

std::string single_file(std::string_view name, const Dialect& dialect, const std::string& bounds) {
  std::set<std::string_view> pasted;
  return with_headers(embedded::program_files(name),
                      {{"settings.hpp", dialect_settings(dialect)}, {"bounds.hpp", bounds}},
                      pasted);
}

/// Adds to `values` the code with which a solution finds its next board and reads that board's
/// size.
void add_loop(const Dialect& dialect, Json& values) {
  std::vector<std::string> conditions;
  const bool has_last = !dialect.last_line.empty();
  const bool ends_by_size = dialect.last_line == (dialect.both_sides ? "0 0" : "0") &&
                            dialect.size_line && !dialect.name_line;
  const bool reads_line = dialect.name_line || (has_last && !ends_by_size);
  const bool sides_vary = !dialect.both_sides && !are_squares(dialect.sizes);
  if (dialect.boards == Dialect::Boards::counted) conditions.emplace_back("boards--");
  if (dialect.name_line) {
    conditions.emplace_back(has_last ? "getline(cin >> ws, name) && name != " +
                                           cpp_string(dialect.last_line)
                                     : "cin >> name");
  } else if (reads_line) {
    // The last line could begin like a board, so the input is read ahead and cut there.
    values["last_line"] = dialect.last_line.size() + 1;
  }
  if (dialect.size_line)
    conditions.emplace_back(dialect.both_sides ? "cin >> rows >> cols" : "cin >> rows");
  if (ends_by_size) conditions.emplace_back("rows");
  if (conditions.empty() && dialect.boards == Dialect::Boards::until_end)
    conditions.emplace_back("!(cin >> ws).eof()");
  if (values["numbered"] == true) conditions.emplace_back("++number");
  values["loop"] =
      conditions.empty()
          ? "if (cin)"
          : fmt::format("{} ({})", dialect.boards == Dialect::Boards::one ? "if" : "while",
                        fmt::join(conditions, " && "));
  if (!dialect.size_line) {
    values["after_loop"] =
        fmt::format("rows = {}, cols = {};", dialect.sizes[0].rows, dialect.sizes[0].columns);
  } else if (!dialect.both_sides) {
    values["after_loop"] =
        sides_vary ? "if (cin.peek() == ' ') cin >> cols; else cols = rows;" : "cols = rows;";
  }
}

/// The code that prints the label and the name before an answer, as operands of `<<`.
std::string heading_code(const Dialect& dialect) {
  constexpr std::string_view field = "{number}";
  std::vector<std::string> parts;
  std::string_view label = dialect.label;
  for (std::size_t at = 0; (at = label.find(field)) != label.npos;
       label.remove_prefix(at + field.size()))
    parts.insert(parts.end(), {cpp_string(label.substr(0, at)), "number"});
  parts.push_back(cpp_string(label));
  if (dialect.name_line) parts.emplace_back("name << ' '");
  std::erase(parts, cpp_string(""));
  return fmt::to_string(fmt::join(parts, " << "));
}

/// The condition under which a solution replaces its `best` pattern by the pattern `now`.
std::string_view better_code(OwnSolution solution, const Dialect& dialect) {
  if (solution == OwnSolution::first_valid_row) return "now[0] < best[0]";
  if (solution == OwnSolution::last_valid_row) return "now[0] > best[0]";
  if (solution == OwnSolution::accepted || solution == OwnSolution::no_test_for_unsolvable) {
    if (dialect.least_of_ties) return "beats(now, best)";
  }
  return dialect.counts ? "touches(now) < touches(best)"
                        : "make_pair(touches(now), now[0]) < make_pair(touches(best), best[0])";
}

/// Adds to `values` the code with which a solution recognises a dark cell. It looks for the longer
/// of the two symbols, since that may start with the shorter.
void add_cells(const Dialect& dialect, bool inverts, Json& values) {
  const auto& [lit, dark] = dialect.cells;
  const bool is_simple = lit.size() == 1 && dark.size() == 1 &&
                         dialect.separator.find_first_not_of(" \t") == std::string::npos;
  const bool dark_is_longer = dark.size() >= lit.size();
  const std::string& longer = dark_is_longer ? dark : lit;
  std::string letter = cpp_string(dark);
  letter = dark == "'" ? R"('\'')" : "'" + letter.substr(1, letter.size() - 2) + "'";
  values.update({{"simple_cells", is_simple},
                 {"is_dark", is_simple                   ? (inverts ? "!= " : "== ") + letter
                             : dark_is_longer != inverts ? "found"
                                                         : "!found"},
                 {"longer", cpp_string(longer)},
                 {"longer_bytes", longer.size()},
                 {"longer_step", longer.size() + dialect.separator.size()},
                 {"shorter_step", std::min(lit.size(), dark.size()) + dialect.separator.size()}});
}

/// The template has each tag of a section on a line of its own. Our Mustache library would leave an
/// empty line for each of those, so their line ends are removed.
std::string solution_template() {
  return replace_matches(R"((?m)^(?<tag>\{\{[#^/][^}]*\}\})\n)",
                         embedded::program_files("solution.cpp.in"),
                         [](const Matches& line) { return std::string(line.text("tag")); });
}

}  // namespace

std::string_view name_of(OwnSolution solution) { return description_of(solution).name; }

std::string solution_source(OwnSolution solution, const Dialect& dialect) {
  const std::string_view better = better_code(solution, dialect);
  const bool tests_solvable = solution != OwnSolution::no_test_for_unsolvable;
  const auto operand = [](const std::string& text) {
    return text.empty() ? "" : " << " + cpp_string(text);
  };
  Json values = {
      {"purpose", description_of(solution).purpose},
      {name_of(solution), true},
      {"better", better},
      {"ranks", better.starts_with("beats")},
      {"solvable", tests_solvable ? "!now[rows] && " : ""},
      {"both_goals", dialect.either_goal && solution != OwnSolution::only_all_lit},
      {"cell", solution == OwnSolution::transposed_output ? "best[c] >> r" : "best[r] >> c"},
      {"counted", dialect.boards == Dialect::Boards::counted},
      {"name_line", dialect.name_line},
      {"numbered", dialect.label.find("{number}") != dialect.label.npos},
      {"counts", dialect.counts},
      {"before_count", operand(dialect.before_count)},
      {"after_count", operand(dialect.after_count + '\n')},
      {"touch", cpp_string(dialect.touches.set)},
      {"leave", cpp_string(dialect.touches.clear)},
      {"separator", cpp_string(dialect.separator)}};
  if (const std::string heading = heading_code(dialect); !heading.empty())
    values["heading"] = heading;
  if (!dialect.unsolvable.empty()) values["unsolvable"] = cpp_string(dialect.unsolvable + '\n');
  if (dialect.most_touches)
    values["too_long"] = fmt::format(" || touches(best) > {}", *dialect.most_touches);
  add_loop(dialect, values);
  add_cells(dialect, solution == OwnSolution::all_dark_goal, values);
  return render(solution_template(), values,
                [](std::string_view text) { return std::string(text); });
}

Source own_solution(OwnSolution solution, const Dialect& dialect) {
  const std::string file = fmt::format("{}.cpp", name_of(solution));
  return {file, solution_source(solution, dialect), language_of(file)};
}

std::string checker_source(const Dialect& dialect) {
  return single_file("checker.cpp", dialect, "");
}

std::string validator_source(const Problem& problem, Protocol protocol) {
  // Ten shapes to a line keep it within 100 columns.
  const auto list = [](const Sizes& shapes) {
    std::string text = "    {";
    for (std::size_t i = 0; i < shapes.size(); ++i)
      text += fmt::format("{}{{{}, {}}}",
                          i == 0        ? ""
                          : i % 10 == 0 ? ",\n     "
                                        : ", ",
                          shapes[i].rows, shapes[i].columns);
    return text + "},\n";
  };
  std::string sizes = list(problem.sizes);
  for (const SubtaskTests& group : problem.groups) sizes += list(group.sizes);
  // The exit statuses for a valid and an invalid input are 42 and 43 for Kattis, and 0 and 3 for
  // testlib.
  const bool kattis = protocol == Protocol::kattis;
  return single_file("validator.cpp", problem.dialect,
                     fmt::format("#include <set>\n#include <vector>\n\n// Rows and columns: in any "
                                 "test, and then in each subtask.\n"
                                 "using Shapes = std::set<std::pair<std::size_t, std::size_t>>;\n"
                                 "const std::vector<Shapes> allowed_sizes = {{\n{}}};\n"
                                 "constexpr std::size_t most_boards = {}, most_touches = {};\n"
                                 "constexpr int exit_valid = {}, exit_invalid = {};\n",
                                 sizes, problem.boards_per_test,
                                 problem.dialect.most_touches.value_or(max_size * max_size),
                                 kattis ? 42 : 0, kattis ? 43 : 3));
}

}  // namespace fillsquare
