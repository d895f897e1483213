#include "check/attempt.hpp"

#include <fmt/format.h>

#include <bit>

#include "fillsquare/error.hpp"
#include "puzzle/rule.hpp"
#include "solve/plan.hpp"
#include "support/files.hpp"
#include "support/pipeline.hpp"
#include "support/words.hpp"
#include "text/read.hpp"

namespace fillsquare {
namespace {

std::string suffice(long long touches) {
  return fmt::format("{} suffice{}", counted(touches, "touch"), touches == 1 ? "s" : "");
}

/// `diagnose` for a dialect in which an all-dark board is a goal too.
std::optional<std::string> why_wrong_for_either_goal(const Board& board, const Pattern& answer,
                                                     int fewest) {
  const Board result = touched(board, answer);
  const int lit = result.count();
  const int dark = board.shape().cells() - lit;
  if (lit > 0 && dark > 0)
    return fmt::format("leaves {} lit and {} dark", counted(lit, "LED"), dark);
  if (answer.count() == fewest) return std::nullopt;
  return fmt::format("makes the board all {} with {}, but {}", lit > 0 ? "lit" : "dark",
                     counted(answer.count(), "touch"), suffice(fewest));
}

/// How many patterns light `board` with exactly `touches`. O(N·2^k) for nullity k.
std::uint64_t solutions_with(const Board& board, int touches) {
  const std::optional<Solution> minimum = solve(board);
  if (!minimum) return 0;
  // In Gray code order, each solution differs from the one before by one basis pattern.
  const Plan& plan = plan_for(board.shape());
  Pattern solution = minimum->pattern;
  std::uint64_t count = 0;
  for (std::uint32_t choice = 0; choice < plan.choices(); ++choice) {
    if (choice > 0) solution = solution ^ plan.quiet[std::countr_zero(choice)];
    if (solution.count() == touches) ++count;
  }
  return count;
}

/// Explains why the minimum `answer` is wrong where the dialect wants `least`.
std::string why_wrong_tie(const Dialect& dialect, const Board& board, const Pattern& answer,
                          const Pattern& least) {
  const int touches = least.count();
  const std::uint64_t tied =
      solutions_with(board, touches) + (dialect.either_goal ? solutions_with(~board, touches) : 0);
  const auto [r, c] = first_cell(answer ^ least);
  return fmt::format(
      "breaks a tie the wrong way: {} answers have {}, and the lexicographically smallest is "
      "wanted, which has {} at row {}, column {}",
      tied, counted(touches, "touch"), dialect.touches.clear, r + 1, c + 1);
}

Judgement all_right(std::size_t count) {
  return {Verdict::accepted, fmt::format("all {} answers are right", count)};
}

std::string reason_to_accept(const Dialect& dialect, const BoardAnswer& answer) {
  if (!answer.touches) return fmt::format("printed {}, which is right", dialect.unsolvable);
  if (!answer.pattern) return fmt::format("printed {}, the minimum", *answer.touches);
  return fmt::format("{} the board with {}, the minimum", dialect.either_goal ? "solves" : "lights",
                     counted(*answer.touches, "touch"));
}

/// The right answers, if `output` is exactly their text. Most outputs are, and so need no parsing.
std::optional<std::vector<BoardAnswer>> exact_answers(const Dialect& dialect, const Input& input,
                                                      std::string_view output, int threads) {
  // Enough boards to fill several vector batches and to outweigh handing a part to a thread.
  constexpr std::size_t per_part = 1024;
  std::vector<BoardAnswer> answers(input.size());
  bool same = true;
  run_in_order<std::string>(
      (input.size() + per_part - 1) / per_part, {.threads = threads},
      [&](std::uint64_t index, std::string& text) {
        const std::size_t first = index * per_part;
        const std::vector<BoardAnswer> some =
            right_answers(dialect, input.part(first, std::min(per_part, input.size() - first)));
        std::ranges::copy(some, &answers[first]);
        text = output_text(dialect, input, some, first);
      },
      [&](const std::string& text) {
        same = output.starts_with(text);
        if (same) output.remove_prefix(text.size());
        return same;
      });
  return same && output.empty() ? std::optional(std::move(answers)) : std::nullopt;
}

}  // namespace

bool is_minimum(const Dialect& dialect, const Board& board, const Pattern& answer, int fewest) {
  const Board solved = board_solved_by(answer);
  return answer.count() == fewest && (solved == board || (dialect.either_goal && solved == ~board));
}

std::optional<std::string> why_wrong(const Dialect& dialect, const Board& board,
                                     const std::optional<Solution>& minimum,
                                     const BoardAnswer& answer) {
  const BoardAnswer right = right_answer(dialect, minimum);
  if (answer == right) return std::nullopt;
  const int fewest = minimum ? minimum->pattern.count() : 0;
  if (answer.pattern && right.pattern) {
    if (is_minimum(dialect, board, *answer.pattern, fewest)) {
      if (!dialect.least_of_ties) return std::nullopt;
      return why_wrong_tie(dialect, board, *answer.pattern, *right.pattern);
    }
    return dialect.either_goal ? why_wrong_for_either_goal(board, *answer.pattern, fewest)
                               : diagnose(board, *answer.pattern, fewest);
  }
  const std::string printed = answer.pattern   ? "a pattern"
                              : answer.touches ? std::to_string(*answer.touches)
                                               : dialect.unsolvable;
  std::string truth = suffice(fewest);
  if (!minimum) {
    truth = fmt::format("the board is unsolvable, so the answer is {}", dialect.unsolvable);
  } else if (!right.touches) {
    truth = fmt::format("it takes {}, more than {}, so the answer is {}", counted(fewest, "touch"),
                        dialect.most_touches.value(), dialect.unsolvable);
  } else if (answer.touches && *answer.touches < fewest) {
    truth = fmt::format("it takes {}", counted(fewest, "touch"));
  }
  return fmt::format("printed {}, but {}", printed, truth);
}

void Attempt::judge_board(std::size_t board_place) {
  place = board_place;
  if (run_failure && place >= std::min(answers.size(), input.size() - 1)) {
    judgement = *run_failure;
  } else if (auto reason =
                 why_wrong(*dialect, board(), minimum_in(*dialect, board()), answers[place])) {
    judgement = {Verdict::wrong_answer, std::move(*reason)};
  } else {
    judgement = {Verdict::accepted, reason_to_accept(*dialect, answers[place])};
    return;
  }
  judgement.reason.insert(0, board_label(place, input.size()));
}

void Attempt::judge_all() {
  std::size_t first = 0;
  for (; first < std::min(answers.size(), input.size() - 1); ++first) {
    const Board& each = input.boards[first];
    if (why_wrong(*dialect, each, minimum_in(*dialect, each), answers[first])) break;
  }
  judge_board(first);
  if (passed() && input.size() > 1) judgement = all_right(input.size());
}

Attempt check_output(const Dialect& dialect, Input input, std::string_view output, int threads) {
  if (output.size() > dialect.max_bytes) {
    return failed_attempt(dialect, std::move(input),
                          {Verdict::output_limit, "the output is " + too_large(dialect.max_bytes)});
  }
  if (input.size() > 1) {
    if (auto right = exact_answers(dialect, input, output, threads)) {
      const std::size_t count = input.size();
      return {&dialect, std::move(input), std::move(*right), {}, count - 1, all_right(count)};
    }
  }
  auto [answers, fault] = read_answers(dialect, input, output);
  Attempt attempt = {&dialect, std::move(input), std::move(answers)};
  if (fault) attempt.run_failure = presentation_error(*fault);
  attempt.judge_all();
  return attempt;
}

Attempt failed_attempt(const Dialect& dialect, Input input, const Judgement& judgement) {
  const std::size_t place = input.size() == 1 ? 0 : input.size();
  return {&dialect, std::move(input), {}, judgement, place, judgement};
}

}  // namespace fillsquare
