// Problems and dialects for the tests of packages.
#pragma once

#include "export/package.hpp"
#include "fillsquare/solve.hpp"
#include "harness/grids.hpp"
#include "round/dialect_file.hpp"

namespace fillsquare::test {

inline NamedBoard case_of(const Board& board, std::string family = "") {
  return {"", std::move(family), board};
}

/// Its sizes are those of the subtasks, or else the range of the cases.
inline Problem problem_of(std::vector<NamedBoard> cases, Rules rules = {}, Details details = {}) {
  Input all;
  for (const NamedBoard& each : cases) all.boards.push_back(each.board);
  rules.sizes = rules.subtasks.empty() ? common_sizes(range_of(all.sizes()), rules.dialect.sizes)
                                       : sizes_of(rules.subtasks);
  return make_problem(std::move(rules), std::move(details), std::move(cases));
}

/// With our solutions.
inline packages::Package package_of(std::string_view format, const Problem& problem,
                                    const std::vector<Statement>& statements = {}) {
  return packages::build_package(packages::format_named(format), problem,
                                 {"lights", packages::shipped_solutions(problem, {})}, statements);
}

inline std::map<std::string, std::string> files_of(std::string_view format, const Problem& problem,
                                                   const std::vector<Statement>& statements = {}) {
  return package_of(format, problem, statements).files;
}

/// `count` different random boards of each size, each with one minimum.
inline std::vector<NamedBoard> cases_of_sizes(const Sizes& sizes, int count) {
  Random random(15);
  std::vector<NamedBoard> cases;
  for (const Shape size : sizes) {
    for (const std::size_t end = cases.size() + count; cases.size() < end;) {
      const NamedBoard drawn = case_of(random_solvable_board(size, random));
      if (solve(drawn.board).value().unique() &&
          std::ranges::count(cases, drawn.board, &NamedBoard::board) == 0)
        cases.push_back(drawn);
    }
  }
  return cases;
}

/// Every built-in dialect, and the kinds that those leave out.
inline std::vector<Dialect> package_dialects() {
  std::vector<Dialect> all;
  for (const BuiltInDialect& each : built_in_dialects())
    all.push_back(built_in_dialect(each.name).value());
  for (const std::string text :
       {"lit = '●'\ndark = '○'\ntouch = '💡'\nleave = 'é'",
        "boards = 'until-end'\nblank_between = true\nseparator = ', '\nlit = '1'\ndark = "
        "'10'\ntouch = '10'\nleave = '1'",
        "boards = 'until-end'\nlast_line = '0'\nname_line = true\nseparator = \"\\t\"\nlit = "
        "'\"'\ndark = '\\'\ntouch = '?\?/'\nleave = '%s'",
        "boards = 'counted'\nname_line = true\nanswer = 'count'",
        "sizes = '2..4x3..4'\nboards = 'until-end'\nlast_line = '3 and no more'\ngoal = "
        "'either'\nties = 'least'\nunsolvable = 'no'\nmost_touches = 4\nlabel = "
        "'{number}/{number}:'"}) {
    all.push_back(parse_dialect(text, text));
  }
  return all;
}

}  // namespace fillsquare::test
