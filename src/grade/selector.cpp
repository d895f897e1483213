// Which of a submission's programs is the solver.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "grade/submissions.hpp"
#include "support/words.hpp"

namespace fillsquare {
namespace {

struct TriedProgram {
  const Source* source;
  Build build = {};
  /// On the sample; empty if it was not run.
  std::optional<Verdict> verdict = {};
  bool is_silent = true;

  [[nodiscard]] bool answers() const { return verdict == Verdict::accepted; }
  [[nodiscard]] bool is_untried() const { return !build.trouble.empty(); }
  [[nodiscard]] bool has_name() const { return has_usual_name(source->path); }
};

/// The puzzle's example, at the size nearest to its own that the dialect has.
Input sample_for(const Dialect& dialect) {
  return {{example_board(std::ranges::min(dialect.sizes, {}, [](Shape size) {
    return std::abs(size.rows - 3) + std::abs(size.columns - 3);
  }))}};
}

Selection select_among(std::vector<TriedProgram> programs) {
  const bool has_solver = std::ranges::any_of(programs, [](const TriedProgram& each) {
    return each.answers() || each.verdict == Verdict::wrong_answer;
  });
  const bool is_answered = std::ranges::any_of(programs, &TriedProgram::answers);
  // One that could not be run may be the solver.
  for (const TriedProgram& each : programs) {
    if (each.is_untried() && (!is_answered || each.has_name())) return {each.source, each.build};
  }
  keep_if_any(programs, &TriedProgram::answers);
  keep_if_any(programs, &TriedProgram::has_name);
  // What another one uses is its module, unless it prints although no program answers.
  keep_if_any(programs, [&, all = programs](const TriedProgram& each) {
    return (!is_answered && !each.is_silent) ||
           std::ranges::none_of(all, [&](const TriedProgram& other) {
             return other.source->uses(each.source->path);
           });
  });
  if (programs.size() == 1) return {programs[0].source, programs[0].build, "", has_solver};
  std::vector<std::string> names;
  names.reserve(programs.size());
  for (const TriedProgram& each : programs) names.push_back(printable(each.source->path));
  return {.problem = fmt::format(
              "holds several programs, {}: {}",
              is_answered ? "each of which answers the sample" : "none of which answers the sample",
              fmt::join(names, ", ")),
          .has_solver = has_solver,
          .is_ambiguous = true};
}

}  // namespace

std::vector<Selection> Selector::select(std::span<const Submission> submissions,
                                        bool tries_all) const {
  std::vector<const Source*> sources;
  for (const Submission& submission : submissions) {
    for (const Source& source : submission.programs) sources.push_back(&source);
  }
  std::vector<Build> builds = builder.build(sources, progress);
  std::vector<std::vector<TriedProgram>> programs(submissions.size());
  std::vector<TriedProgram*> to_try;
  for (std::size_t i = 0, built = 0; i < submissions.size(); ++i) {
    for (const Source& source : submissions[i].programs)
      programs[i].push_back({&source, std::move(builds[built++])});
    if (!tries_all && programs[i].size() < 2 && !submissions[i].open_store) continue;
    for (TriedProgram& each : programs[i]) {
      if (each.build.program) to_try.push_back(&each);
    }
  }
  std::size_t started = 0;
  std::size_t done = 0;
  const auto next = [&]() -> std::optional<ProgramAndInput> {
    if (started == to_try.size()) return std::nullopt;
    return ProgramAndInput(to_try[started++]->build.program, sample_for(dialect));
  };
  try_programs(pool, dialect, next, [&](Trial& trial) {
    to_try[done]->verdict = trial.judgement.verdict;
    to_try[done++]->is_silent = trial.run.output.empty();
    return true;
  });
  std::vector<Selection> selections;
  selections.reserve(submissions.size());
  for (std::size_t i = 0; i < submissions.size(); ++i) {
    const std::string& problem = submissions[i].problem;
    selections.push_back(programs[i].empty()
                             ? Selection{.problem = problem.empty()
                                                        ? "holds no source in a known language"
                                                        : problem}
                             : select_among(std::move(programs[i])));
  }
  return selections;
}

bool Selector::settle(Class& found) const {
  if (!found.is_unsure) return true;
  const auto solvers = std::ranges::count_if(select(found.submissions, true), [](const auto& each) {
    return each.has_solver || !each.build.trouble.empty();
  });
  const auto outputs = std::ranges::count_if(found.submissions, &Submission::has_outputs);
  const bool is_class = std::max(solvers, outputs) >= found.fewest_solvers;
  if (is_class != found.otherwise.empty()) return false;
  if (!is_class) found = {std::move(found.otherwise)};
  found.is_unsure = false;
  return true;
}

}  // namespace fillsquare
