#include "grade/selector.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "support/words.hpp"

namespace fillsquare {
namespace {

struct TriedProgram {
  const Source* source;
  Build build = {};
  int upload = 0;
  /// On the sample; empty if it was not run.
  std::optional<Verdict> verdict = {};
  bool is_silent = true;

  [[nodiscard]] bool answers() const { return verdict == Verdict::accepted; }
  [[nodiscard]] bool is_solver() const { return answers() || verdict == Verdict::wrong_answer; }
  /// Whether it may be a solver that did not get as far as an answer. One that ends well
  /// without one is a module or a tool, such as a generator.
  [[nodiscard]] bool is_broken() const {
    return !is_solver() && verdict != Verdict::presentation_error;
  }
  [[nodiscard]] bool is_untried() const { return !build.trouble.empty(); }
  [[nodiscard]] bool has_name() const { return has_usual_name(source->path); }
};

/// The puzzle's example, at the size nearest to its own that the dialect has.
Input sample_for(const Dialect& dialect) {
  return {{example_board(std::ranges::min(dialect.sizes, {}, [](Shape size) {
    return std::abs(size.rows - 3) + std::abs(size.columns - 3);
  }))}};
}

/// Whether two programs have the same name and texts, as when one was also handed in within an
/// archive.
bool are_copies(const Source& one, const Source& other) {
  const auto texts_of = [](const Source& source) {
    std::multiset<std::string_view> texts;
    for (const auto& [path, module] : source.choices[0]) {
      if (source.uses(path)) texts.insert(module.text);
    }
    return texts;
  };
  return one.name == other.name && one.text == other.text && texts_of(one) == texts_of(other);
}

/// Keeps the programs of the latest upload that has a solver. Returns the problem if a later one
/// may be meant, although it is broken.
std::string keep_latest_solvers(std::vector<TriedProgram>& programs) {
  const TriedProgram latest = std::ranges::max(programs, {}, [](const TriedProgram& each) {
    return std::pair(each.is_solver(), each.upload);
  });
  if (!latest.is_solver()) return "";
  for (const TriedProgram& each : programs) {
    const bool is_related =
        each.source->uses(latest.source->path) || latest.source->uses(each.source->path);
    if (each.upload <= latest.upload || !each.is_broken() || is_related) continue;
    return fmt::format("holds the solver {}, and a later {} that does not answer the sample",
                       printable(latest.source->path), printable(each.source->path));
  }
  std::erase_if(programs, [&](const TriedProgram& each) { return each.upload != latest.upload; });
  return "";
}

Selection select_among(std::vector<TriedProgram> programs) {
  if (std::string problem = keep_latest_solvers(programs); !problem.empty())
    return {.problem = std::move(problem), .is_ambiguous = true};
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
  const int last_upload = std::ranges::max(programs, {}, &TriedProgram::upload).upload;
  keep_if_any(programs, [&](const TriedProgram& each) { return each.upload == last_upload; });
  const auto is_first = [&](const TriedProgram& each) {
    return are_copies(*each.source, *programs[0].source);
  };
  if (std::ranges::all_of(programs, is_first)) return {programs[0].source, programs[0].build};
  std::vector<std::string> names;
  names.reserve(programs.size());
  for (const TriedProgram& each : programs) names.push_back(printable(each.source->path));
  return {.problem = fmt::format(
              "holds several programs, {}: {}",
              is_answered ? "each of which answers the sample" : "none of which answers the sample",
              fmt::join(names, ", ")),
          .is_ambiguous = true};
}

}  // namespace

std::vector<Selection> Selector::select(std::span<const Submission> submissions) const {
  std::vector<const Source*> sources;
  for (const Submission& submission : submissions) {
    for (const Source& source : submission.programs) sources.push_back(&source);
  }
  std::vector<Build> builds = builder.build(sources, progress);
  std::vector<std::vector<TriedProgram>> programs(submissions.size());
  std::vector<TriedProgram*> to_try;
  for (std::size_t i = 0, built = 0; i < submissions.size(); ++i) {
    const std::map<std::string, int>& uploads = submissions[i].files;
    for (const Source& source : submissions[i].programs) {
      programs[i].push_back({&source, std::move(builds[built++]),
                             uploads.contains(source.path) ? uploads.at(source.path) : 0});
    }
    if (programs[i].size() < 2) continue;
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

}  // namespace fillsquare
