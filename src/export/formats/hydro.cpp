// Hydro: the tests, with the config.yaml that gives their limits and subtasks.
#include "export/package.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace fillsquare::packages::hydro {
namespace {

// Hydro's defaults. A user who is no administrator may upload 99 files, which are 48 tests beside
// config.yaml and the checker.
constexpr std::size_t most_tests = 48;
constexpr std::size_t most_runs = 100;
constexpr std::size_t most_milliseconds = 60'000;
constexpr std::size_t most_mebibytes = 512;
/// Java and Kotlin get twice the time limit.
constexpr std::size_t java_factor = 2;

/// What a package asks of Hydro.
struct Load {
  std::size_t tests = 0;
  /// A test is run once for each subtask that lists it.
  std::size_t runs = 0;

  [[nodiscard]] bool fits(std::size_t milliseconds) const {
    return tests <= most_tests && runs <= most_runs && runs * milliseconds <= most_milliseconds;
  }
};

/// The fewest boards to a test with which the problem fits under a limit of `milliseconds`. Empty
/// if the dialect allows no such number.
std::optional<std::size_t> fitting_boards_per_test(const Problem& problem,
                                                   std::size_t milliseconds) {
  // Boards share a test only if they belong to the same subtasks.
  struct Pool {
    std::size_t boards = 0;
    std::size_t runs_per_test = 0;
  };
  std::map<std::vector<bool>, Pool> pools;
  Load fixed;
  for (std::size_t i = 0; i < problem.tests.size(); ++i) {
    std::vector<bool> subtasks(problem.groups.size());
    std::size_t runs = problem.groups.empty() ? 1 : 0;
    for (std::size_t k = 0; k < subtasks.size(); ++k) {
      subtasks[k] = std::ranges::binary_search(problem.groups[k].tests, i);
      if (std::ranges::binary_search(problem.groups[k].own, i)) ++runs;
    }
    if (problem.tests[i].is_packed) {
      pools[subtasks].boards += problem.tests[i].boards.size();
      pools[subtasks].runs_per_test = runs;
    } else {
      ++fixed.tests;
      fixed.runs += runs;
    }
  }
  const std::size_t most_boards = std::min(problem.dialect.boards_per_file(), problem.cases.size());
  for (std::size_t boards = problem.boards_per_test + 1; boards <= most_boards; ++boards) {
    Load load = fixed;
    for (const auto& [subtasks, pool] : pools) {
      const std::size_t tests = (pool.boards + boards - 1) / boards;
      load.tests += tests;
      load.runs += tests * pool.runs_per_test;
    }
    if (load.fits(milliseconds)) return boards;
  }
  return {};
}

/// The longest time limit, in seconds, with which `load` fits even for Java. Empty if there are too
/// many tests for any limit, or if that limit would be too tight.
std::optional<double> fitting_time_limit(const Load& load, const Package& package) {
  // Under half a second, starting an interpreter or Java's machine takes much of the limit.
  constexpr double shortest_limit = 0.5;
  const std::size_t tenths = most_milliseconds / (java_factor * load.runs) / 100;
  const double seconds = static_cast<double>(tenths) / 10;
  // A solution that passes a test now must still pass it with room to spare.
  const auto is_too_slow = [&](const ShippedSolution& solution) {
    return !solution.fails_only_by({Verdict::time_limit}) &&
           accepted_margin * solution.seconds > seconds;
  };
  if (!load.fits(0) || seconds < shortest_limit ||
      std::ranges::any_of(package.solutions, is_too_slow))
    return {};
  return seconds;
}

/// Notes what Hydro would refuse by default, and how to make the package fit.
void check_limits(const Problem& problem, const Load& load, Package& package) {
  if (problem.memory_mib > most_mebibytes) {
    package.missing.push_back({"a memory limit that Hydro judges by default", Key::memory_limit,
                               std::to_string(most_mebibytes)});
  }
  const std::size_t limit = problem.milliseconds();
  if (load.fits(java_factor * limit)) return;
  const auto fitting_tests = [&](std::size_t milliseconds) {
    return std::min({most_tests, load.tests * most_runs / load.runs,
                     load.tests * most_milliseconds / (load.runs * milliseconds)});
  };
  const std::string text = fmt::format(
      "fewer tests, or an administrator: by default Hydro takes {} tests, and judges {} within {} "
      "s "
      "of summed limits, with Java and Kotlin counted double. This has {} and judges {} in {:g} s, "
      "so {} would fit, or {} with Java",
      most_tests, most_runs, most_milliseconds / 1000, load.tests, load.runs,
      static_cast<double>(load.runs * limit) / 1000, fitting_tests(limit),
      fitting_tests(java_factor * limit));
  // Fuller tests keep every case, so they are the first choice.
  std::optional<std::size_t> boards = fitting_boards_per_test(problem, java_factor * limit);
  if (!boards && !load.fits(limit)) boards = fitting_boards_per_test(problem, limit);
  if (boards) {
    package.missing.push_back({text, Key::boards_per_test, std::to_string(*boards)});
    return;
  }
  if (const std::optional<double> seconds = fitting_time_limit(load, package)) {
    package.missing.push_back({text, Key::time_limit, fmt::format("{:g}", *seconds)});
    return;
  }
  const std::size_t tests = fitting_tests(load.fits(limit) ? java_factor * limit : limit);
  package.missing.push_back({text + ". So few may let wrong solvers through", Hint::fewer_tests,
                             std::to_string(std::max<std::size_t>(tests, 1))});
  // Any other dialect is the problem itself, and must stay.
  if (problem.dialect.is_own()) {
    package.notes.push_back(
        {"to keep every case on Hydro, let a test hold several boards, and adapt your statement "
         "and "
         "solutions to that",
         Key::dialect, "batch"});
  }
}

void write_package(const Problem& problem, Package& package) {
  // With any more detail, Hydro shows contestants what was expected.
  Json config = {{"type", "default"},
                 {"time", fmt::format("{}ms", problem.milliseconds())},
                 {"memory", fmt::format("{}m", problem.memory_mib)},
                 {"detail", "case"},
                 {"checker_type", "testlib"},
                 {"checker", "checker.cpp"}};
  std::size_t runs = 0;
  const auto add = [&](Json& subtask, std::size_t i) -> Json& {
    const auto [input, answer] =
        package.add_test(format.tests, problem.tests[i], i, problem.tests.size());
    ++runs;
    return subtask["cases"].emplace_back(Json{{"input", input}, {"output", answer}});
  };
  Json& subtasks = config["subtasks"];
  if (problem.groups.empty()) {
    // By itself Hydro gives tests whole points, which are unequal. It rounds the sum of our shares
    // down, so each share is rounded up, in its ninth decimal place.
    const double share = std::ceil(1e11 / static_cast<double>(problem.tests.size())) / 1e9;
    Json& all = subtasks.emplace_back(Json{{"id", 1}, {"score", 100}, {"type", "sum"}});
    for (std::size_t i = 0; i < problem.tests.size(); ++i) add(all, i)["score"] = share;
  }
  for (const SubtaskTests& group : problem.groups) {
    Json& subtask = subtasks.emplace_back(
        Json{{"id", subtasks.size() + 1}, {"score", group.points}, {"type", "min"}});
    if (!group.depends.empty()) subtask["if"] = group_numbers(group.depends);
    for (const std::size_t i : group.own) add(subtask, i);
  }
  package.files["config.yaml"] = to_yaml(config);
  package.files["checker.cpp"] = checker_source(problem.dialect);
  package.missing.push_back(
      {"the statement with its samples, which you enter on the site; the dmoj format has it in "
       "Markdown"});
  check_limits(problem, {problem.tests.size(), runs}, package);
}

}  // namespace

const Format format = {.name = "hydro",
                       .judges = "Hydro: tests and config.yaml",
                       .container = Container::zip,
                       .tests = {"{0}.in", "{0}.out"},
                       .write_package = write_package,
                       .upload = "upload the zip as the problem's test data"};

}  // namespace fillsquare::packages::hydro
