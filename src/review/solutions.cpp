#include "review/solutions.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "grade/selector.hpp"
#include "judge/grading.hpp"
#include "problem/programs.hpp"
#include "review/solution_runs.hpp"
#include "support/words.hpp"

namespace fillsquare {
namespace {

/// How long a test may take while the limit is being measured.
constexpr double most_measured_seconds = 30;

/// The solver of each solution, with just the files that ship.
std::vector<Source> solvers_of(const Problem& problem, const SolutionsRequest& request) {
  const std::vector<Submission>& solutions = request.solutions.all;
  if (solutions.empty()) return {};
  Confinement confinement = request.confinement;
  confinement.limits = limits_of(problem);
  ProcessPool pool(request.run);
  Builder builder(pool, confinement);
  std::vector<Source> sources;
  for (const Selection& selection : Selector{builder, pool, problem.dialect}.select(solutions)) {
    const Student& entry = solutions[sources.size()].student;
    if (selection.source == nullptr) throw Error(entry.label() + " " + selection.problem);
    if (!selection.build.trouble.empty()) throw Error(selection.build.trouble);
    Source& source = sources.emplace_back(*selection.source);
    // A judge gets nothing but sources.
    source.beside = nullptr;
    source.choices = {selection.source->choices[selection.build.choice]};
    std::erase_if(source.choices[0],
                  [](const auto& each) { return each.second.use == Module::Use::spare; });
    // A solution in a folder or a zip of its own takes its name from that.
    source.name = shown(std::filesystem::path(entry.name).stem()) +
                  std::filesystem::path(source.name).extension().native();
  }
  return sources;
}

/// Such as "c++: g++ -O2 -std=gnu++20 -DEVAL".
std::string language_line(const Language& language) {
  Words words = language.flags;
  if (!language.tools.empty()) words.insert(words.begin(), language.tools[0].name);
  words.insert(words.end(), language.judge_flags.begin(), language.judge_flags.end());
  const bool lacks_other = !language.prefer.empty() && language.prefer != language.name;
  return printable(fmt::format(
      "{}: {}{}", language.name, fmt::join(words, " "),
      lacks_other ? fmt::format(", since {}, which it uses, is not installed", language.prefer)
                  : ""));
}

/// Whether the boards of a test have so many solutions between them that our accepted solution,
/// which goes through them all, may come near a time limit. A million take it about 0.05 s.
bool is_heavy(const TestFiles& test) {
  std::uint64_t solutions = 0;
  for (const Board& board : test.boards.boards)
    solutions += std::uint64_t{1} << nullity(board.shape());
  return solutions > 1 << 20;
}

/// Builds and grades `solutions` under a limit of `seconds`. A run is stopped at `overrun` times
/// that limit.
void grade(std::span<GradedSolution* const> solutions, const Problem& problem,
           const SolutionsRequest& request, double seconds, double overrun) {
  if (solutions.empty()) return;
  Confinement confinement = request.confinement;
  confinement.limits = limits_of(problem);
  confinement.limits.cpu_seconds = seconds;
  confinement.limits.overrun = overrun;
  ProcessPool pool(request.run);
  Builder builder(pool, confinement);
  std::vector<const Source*> sources;
  std::vector<Grade> grades;
  for (const GradedSolution* const each : solutions) {
    sources.push_back(&each->source);
    grades.push_back(each->grade);
  }
  std::vector<Build> builds = builder.build(sources);
  for (std::size_t i = 0; i < grades.size(); ++i) {
    if (!builds[i].trouble.empty()) throw Error(builds[i].trouble);
    grades[i].build = std::move(builds[i]);
  }
  run_solutions(problem, grades, pool, request.run.progress);
  for (std::size_t i = 0; i < grades.size(); ++i) solutions[i]->grade = std::move(grades[i]);
}

/// Whether the solution is meant to stay within the time limit on every test.
bool must_be_fast(const Grade& grade) {
  const Expected kind = grade.expectation->kind;
  return kind == Expected::accepted || kind == Expected::wrong_answer ||
         kind == Expected::presentation_error || kind == Expected::runtime_error;
}

bool sets_the_limit(const Grade& grade, const SolutionsRequest& request) {
  return grade.expectation->kind == Expected::accepted ||
         (request.times_wrong_solutions && must_be_fast(grade));
}

/// Grades all of them. If the limit is to be measured, those that set it run first.
void grade_all(SolutionsReview& review, const Problem& problem, bool measures_limit,
               const SolutionsRequest& request) {
  std::vector<GradedSolution*> measured;
  std::vector<GradedSolution*> others;
  for (GradedSolution& each : review.solutions)
    (measures_limit && sets_the_limit(each.grade, request) ? measured : others).push_back(&each);
  grade(measured, problem, request, most_measured_seconds, 1);
  double slowest = 0;
  for (const GradedSolution* const each : measured) {
    const double seconds = each->grade.slowest_seconds;
    if (seconds < most_measured_seconds) slowest = std::max(slowest, seconds);
  }
  review.time_limit = measures_limit ? derived_limit(slowest) : problem.cpu_seconds;
  grade(others, problem, request, review.time_limit, slow_margin);
}

std::optional<SolutionFault> unmet_expectation(const GradedSolution& solution, std::size_t index,
                                               const Problem& problem, const Settings& settings) {
  const Grade& grade = solution.grade;
  // Not every judge runs the samples, so the tests alone must meet the expectation too.
  const std::string test_marks = grade.marks.substr(problem.samples.size());
  if (!grade.breaks_expectation() && grade.expectation->is_met_by(test_marks)) {
    const auto points = settings.points.find(grade.student.name);
    if (points == settings.points.end() || points->second == grade.points()) return std::nullopt;
    return SolutionFault{SolutionFault::Kind::points, index,
                         fmt::format("{} is expected to earn {}, but got {}", grade.student.label(),
                                     counted(points->second, "point"), grade.points())};
  }
  std::string text = grade.broken_expectation();
  if (!grade.subtasks.empty()) text += " and " + counted(grade.points(), "point");
  if (!grade.breaks_expectation()) text += ", failing only a sample, which not every judge runs";
  if (grade.failure) text += fmt::format("; on test {}", printable(grade.failed_case));
  if (!grade.reason.empty()) text += ": " + grade.reason;
  for (const auto& [path, why] : solution.source.left_out) {
    if (!grade.build.errors.empty()) text += ". " + why;
  }
  const bool passes = grade.expectation->kind != Expected::accepted &&
                      test_marks.find_first_not_of(mark_of(Verdict::accepted)) == test_marks.npos;
  return SolutionFault{passes ? SolutionFault::Kind::passes : SolutionFault::Kind::fails, index,
                       text};
}

/// The time of its slowest test in each subtask or, without subtasks, in the whole.
std::vector<double> slowest_times(const Grade& grade) {
  if (grade.subtasks.empty()) return {grade.slowest_seconds};
  std::vector<double> times;
  times.reserve(grade.subtasks.size());
  for (const SubtaskResult& subtask : grade.subtasks) times.push_back(subtask.slowest_seconds);
  return times;
}

std::optional<SolutionFault> near_limit(const Grade& grade, std::size_t index,
                                        const Problem& problem, double limit) {
  const std::vector<double> times = slowest_times(grade);
  for (std::size_t i = 0; i < times.size(); ++i) {
    if (times[i] * accepted_margin <= limit || times[i] >= slow_margin * limit) continue;
    return SolutionFault{
        SolutionFault::Kind::near_limit, index,
        fmt::format("{} takes {:.2f} s{}, too near the limit of {:g} s; {}", grade.student.label(),
                    times[i],
                    grade.subtasks.empty() ? "" : " in " + subtask_name(problem.subtasks, i), limit,
                    times[i] > limit && !must_be_fast(grade)
                        ? "one that is too slow should take 1.5 times that"
                        : "one that is fast enough should take half")};
  }
  return std::nullopt;
}

/// A limit under which each solution keeps its verdicts, and is as clear of it as the rule asks. A
/// run that was stopped may have gone on for any time, so it bounds nothing.
std::optional<double> clear_limit(const SolutionsReview& review) {
  double slowest_within = 0;
  std::optional<double> fastest_beyond;
  for (const GradedSolution& each : review.solutions) {
    for (const double seconds : slowest_times(each.grade)) {
      if (seconds <= review.time_limit || must_be_fast(each.grade)) {
        slowest_within = std::max(slowest_within, seconds);
      } else if (seconds < slow_margin * review.time_limit) {
        fastest_beyond = std::min(seconds, fastest_beyond.value_or(seconds));
      }
    }
  }
  if (!fastest_beyond) return derived_limit(slowest_within);
  // In tenths of a second, which is also the least that a package takes.
  const double lower = std::floor(10 * *fastest_beyond / slow_margin) / 10;
  return lower >= std::max(0.1, accepted_margin * slowest_within) ? std::optional(lower)
                                                                  : std::nullopt;
}

}  // namespace

bool SolutionsReview::meets_expectations() const {
  return std::ranges::all_of(faults, [](const SolutionFault& fault) {
    return fault.kind == SolutionFault::Kind::near_limit;
  });
}

SolutionsReview review_solutions(const Problem& problem, const Settings& settings,
                                 const SolutionsRequest& request) {
  SolutionsReview review;
  const std::vector<Source> sources = solvers_of(problem, request);
  for (std::size_t i = 0; i < sources.size(); ++i) {
    const Submission& solution = request.solutions.all[i];
    review.solutions.push_back({{solution.student, solution.expectation}, sources[i]});
    review.languages.insert(language_line(*sources[i].language));
  }
  if (settings.measures_time_limit || std::ranges::any_of(problem.tests, is_heavy)) {
    const auto* const accepted =
        std::ranges::find(expectations, Expected::accepted, &Expectation::kind);
    review.solutions.push_back({.grade = {{"our accepted.cpp"}, accepted},
                                .source = own_solution(OwnSolution::accepted, problem.dialect),
                                .is_ours = true});
  }
  grade_all(review, problem, settings.measures_time_limit, request);

  for (std::size_t i = 0; i < review.solutions.size(); ++i) {
    const Grade& grade = review.solutions[i].grade;
    if (auto fault = unmet_expectation(review.solutions[i], i, problem, settings))
      review.faults.push_back(*fault);
    if (auto fault = near_limit(grade, i, problem, review.time_limit)) {
      review.faults.push_back(*fault);
      review.clear_limit = clear_limit(review);
    }
  }
  return review;
}

double measure_time_limit(const Round& round, SolutionsRequest request) {
  std::erase_if(request.solutions.all, [](const Submission& each) {
    return each.expectation->kind != Expected::accepted;
  });
  const SolutionsReview review = review_solutions(make_problem(round), round.settings, request);
  if (review.meets_expectations()) return review.time_limit;
  throw Error(fmt::format("the time limit cannot be measured, as {}; mend that, or give a number",
                          review.faults[0].text));
}

}  // namespace fillsquare
