// What the formats that descend from Kattis's problem package share.
#pragma once

#include "export/package.hpp"

namespace fillsquare::packages::kattis {

inline constexpr TestNames secret_tests = {"data/secret/{2}{0:0{1}}.in",
                                           "data/secret/{2}{0:0{1}}.ans"};

inline constexpr StatementPlace legacy_statement = {StatementKind::tex,
                                                    "problem_statement/problem.{code}.tex", true};

/// The tests and the input validator. Each group's folder has the tests that `held` names. Returns
/// the start of problem.yaml.
[[nodiscard]] Json add_common_files(const Problem& problem, Package& package,
                                    std::string_view author_key,
                                    std::vector<std::size_t> SubtaskTests::*held);

/// The folder of submissions for a verdict.
[[nodiscard]] std::string_view verdict_folder(const ShippedSolution& solution);

/// All but the solutions. `secret_flags` tell the grader how the groups make the whole.
void add_legacy_files(const Problem& problem, Package& package, std::string_view secret_flags);

void ask_for_rights(const Details& details, Package& package);

}  // namespace fillsquare::packages::kattis
