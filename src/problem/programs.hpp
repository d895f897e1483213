// The programs that we write for a problem. Each is one self-contained file of C++14.
#pragma once

#include <string>
#include <string_view>

#include "problem/problem.hpp"
#include "process/source.hpp"

namespace fillsquare {

/// Our accepted solution, and wrong ones that each make one usual mistake.
enum class OwnSolution {
  accepted,
  first_valid_row,
  last_valid_row,
  lower_half_of_rows,
  all_dark_goal,
  transposed_output,
  only_all_lit,
  wrong_tie,
  no_test_for_unsolvable,
};

/// Such as "first-valid-row".
[[nodiscard]] std::string_view name_of(OwnSolution solution);

[[nodiscard]] std::string solution_source(OwnSolution solution, const Dialect& dialect);
/// `solution_source` with its file name and language, ready to be built.
[[nodiscard]] Source own_solution(OwnSolution solution, const Dialect& dialect);

[[nodiscard]] std::string checker_source(const Dialect& dialect);

/// How an input validator reports its verdict.
enum class Protocol { testlib, kattis };

[[nodiscard]] std::string validator_source(const Problem& problem, Protocol protocol);

}  // namespace fillsquare
