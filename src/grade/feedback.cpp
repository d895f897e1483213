// The page that each student gets back.
#include <fmt/format.h>

#include <deque>
#include <unordered_set>

#include "generate/sampler.hpp"
#include "grade/grade.hpp"
#include "grade/private_paths.hpp"
#include "judge/drawing.hpp"
#include "round/public_names.hpp"
#include "stress/simpler_patterns.hpp"
#include "support/words.hpp"

namespace fillsquare {
namespace {

// A search costs a student at most about as many runs as a grading on a suite does.
constexpr std::size_t searched_sizes = 3;
constexpr std::size_t boards_per_size = 32;

/// The same boards for every student, which owe nothing to the set but that it lacks them.
class PublicBoards {
 public:
  explicit PublicBoards(const Round& round) : dialect_(round.dialect) {
    for (std::size_t index = 0; index < round.set.size(); ++index) {
      if (!round.has(index)) continue;
      for (const Board& board : round.input(index).boards) secret_.insert(fingerprint(board));
    }
  }

  /// Those of the smallest sizes at which `grade` failed, simplest first.
  std::vector<Board> for_grade(const Grade& grade) {
    std::vector<Board> boards;
    std::size_t sizes = 0;
    for (const Shape size : grade.failed_sizes) {
      if (!grade.build.program || sizes++ == searched_sizes) break;
      if (!by_size_.contains(size)) by_size_[size] = of_size(size);
      std::ranges::copy(by_size_[size], std::back_inserter(boards));
    }
    return boards;
  }

 private:
  [[nodiscard]] std::vector<Board> of_size(Shape size) const {
    std::vector<Board> boards;
    Sampler sampler(derive(0, "feedback"), {size}, {}, dialect_);
    for (std::optional<Sample> each; boards.size() < boards_per_size && (each = sampler.next());) {
      if (!secret_.contains(fingerprint(each->board))) boards.push_back(each->board);
    }
    std::ranges::stable_sort(
        boards, {}, [&](const Board& board) { return BoardCells(dialect_, board).rank(); });
    return boards;
  }

  const Dialect& dialect_;
  std::unordered_set<std::uint64_t> secret_;
  std::map<Shape, std::vector<Board>> by_size_;
};

/// For each grade, the first of its public boards that it fails. Programs take turns, so that one
/// which has failed is soon left out.
std::vector<std::optional<Trial>> public_failures(const Round& round, std::span<const Grade> grades,
                                                  ProcessPool& pool) {
  PublicBoards supply(round);
  std::vector<std::vector<Board>> boards;
  for (const Grade& grade : grades) boards.push_back(supply.for_grade(grade));
  std::vector<std::optional<Trial>> failures(grades.size());
  std::deque<std::size_t> owners;
  std::size_t step = 0;
  const auto next = [&]() -> std::optional<ProgramAndInput> {
    for (; step < grades.size() * searched_sizes * boards_per_size; ++step) {
      const std::size_t owner = step % grades.size();
      const std::size_t turn = step / grades.size();
      if (failures[owner] || turn >= boards[owner].size()) continue;
      ++step;
      owners.push_back(owner);
      return ProgramAndInput(grades[owner].build.program, {{boards[owner][turn]}});
    }
    return std::nullopt;
  };
  try_programs(pool, round.dialect, next, [&](Trial& trial) {
    std::optional<Trial>& failure = failures[owners.front()];
    owners.pop_front();
    if (!failure && !trial.passed()) failure = std::move(trial);
    return true;
  });
  return failures;
}

std::string page_of(const Grade& grade, const std::optional<Trial>& example,
                    const PublicNames& names) {
  // The reason names the teacher's tools and where they lie.
  if (grade.status == GradeStatus::no_toolchain)
    return fmt::format("{}: UNGRADED, no score\n\nIts language could not be run here.\n",
                       grade.student.label());
  if (!grade.has_score())
    return fmt::format("{}: {}, no score\n\n{}\n", grade.student.label(), grade.verdict_word(),
                       grade.reason);
  std::string page = fmt::format("{}: {}, {} of {} passed, score {}\n", grade.student.label(),
                                 grade.verdict_word(), grade.passed(),
                                 counted(grade.marks.size(), "case"), score_text(grade));
  if (grade.status == GradeStatus::not_compiled)
    return page + "\n" + printable_lines(grade.build.errors);
  page += fmt::format("\n{}\n{}\n", strip_of(grade.marks, 100), marks_legend);
  for (std::size_t i = 0; i < grade.subtasks.size(); ++i) {
    const SubtaskResult& subtask = grade.subtasks[i];
    page += fmt::format("{}subtask {}: {} of {} passed, {}\n", i == 0 ? "\n" : "", i + 1,
                        subtask.passed, counted(subtask.cases, "case"),
                        counted(subtask.points, "point"));
  }
  if (!grade.failure) return page;
  for (const std::string& line : warning_lines(grade.build.warnings)) page += line + '\n';
  if (grade.failure->fails_as_whole()) {
    page += fmt::format(
        "\nThe first failure is a test of {} boards, which fails only as a whole: {}.\n",
        grade.failure->cases, grade.verdict_word());
    if (!example) return page;
  } else {
    page += fmt::format("\nThe first failure is case {}: {}. The cases are secret.\n",
                        names.name(grade.failed_index), grade.verdict_word());
  }
  if (!grade.build.program) return page;
  if (!example) return page + "A short search found no other board that fails.\n";
  return page + fmt::format("This board is not among them, and fails too: {}  {}\n\n{}",
                            to_string(example->judgement.verdict), example->judgement.reason,
                            draw_trial(*example));
}

}  // namespace

std::vector<std::string> feedback_pages(const Round& round, std::span<const Grade> grades,
                                        ProcessPool& pool,
                                        std::span<const std::filesystem::path> private_paths) {
  const PublicNames names(round.set);
  const std::vector<std::optional<Trial>> examples = public_failures(round, grades, pool);
  std::vector<std::string> pages;
  pages.reserve(grades.size());
  for (std::size_t i = 0; i < grades.size(); ++i)
    pages.push_back(without_paths(page_of(grades[i], examples[i], names), private_paths));
  return pages;
}

}  // namespace fillsquare
