// What the formats that descend from Kattis's problem package share.
#pragma once

#include "export/package.hpp"

namespace fillsquare::packages::kattis {

inline constexpr TestNames secret_tests = {"data/secret/{2}{0:0{1}}.in",
                                           "data/secret/{2}{0:0{1}}.ans"};

/// A place for a statement that follows Kattis's rules. TeX is made from Markdown if need be.
constexpr StatementPlace statement_place(
    StatementKind kind, std::string_view path,
    ExplanationPlace explanations = ExplanationPlace::sections) {
  return {.kind = kind,
          .path = path,
          .converts = kind == StatementKind::tex,
          .is_kattis_style = true,
          .explanations = explanations};
}

inline constexpr StatementPlace legacy_statement =
    statement_place(StatementKind::tex, "problem_statement/problem.{code}.tex");

/// Adds the samples, the tests and the input validator, and returns the keys with which
/// problem.yaml starts. `held` chooses what a subtask's folder gets: all of its tests, or only its
/// own.
[[nodiscard]] Json add_common_files(const Problem& problem, Package& package,
                                    std::string_view author_key,
                                    std::vector<std::size_t> SubtaskTests::*held);

/// The folder of submissions for a verdict.
[[nodiscard]] std::string_view verdict_folder(const ShippedSolution& solution);

/// Adds every file of the legacy format but the solutions. `secret_flags` tell the grader how to
/// combine the results of the subtasks.
void add_legacy_files(const Problem& problem, Package& package, std::string_view secret_flags);

void ask_for_rights(const Details& details, Package& package);

}  // namespace fillsquare::packages::kattis
