#include "problem/sample.hpp"

#include <algorithm>
#include <unordered_set>

#include "generate/sampler.hpp"
#include "puzzle/rule.hpp"
#include "solve/answers.hpp"

namespace fillsquare {
namespace {

/// So many boards of a size are looked at for a good sample, before a poor one will do.
constexpr int most_tries = 200;

/// Hands out boards for a sample. It prefers the puzzle's example or one like it, then another
/// board of a few touches, and then any.
class SampleBoards {
 public:
  explicit SampleBoards(const Problem& problem) : dialect_(problem.dialect) {
    for (const NamedBoard& each : problem.cases) secret_.insert(fingerprint(each.board));
  }

  /// One that no case has, and that has not been given before.
  std::optional<Board> next(Shape size) {
    std::optional<Board> chosen;
    Sampler sampler(0, {size}, {}, dialect_);
    std::optional<Sample> each = Sample{example_board(size)};
    for (int tried = 0; each && (!chosen || tried < most_tries); ++tried, each = sampler.next()) {
      if (secret_.contains(fingerprint(each->board)) ||
          !has_one_answer(dialect_, minimum_in(dialect_, each->board)))
        continue;
      const bool is_best = is_good_sample(each->board);
      if (!chosen || is_best) chosen = each->board;
      if (is_best) break;
    }
    if (chosen) secret_.insert(fingerprint(*chosen));
    return chosen;
  }

 private:
  /// Whether it is easy to follow, shows which way is up, and is no case even when turned or
  /// mirrored.
  [[nodiscard]] bool is_good_sample(const Board& board) const {
    const std::optional<Solution> minimum = minimum_in(dialect_, board);
    const auto gives_away = [&](Symmetry symmetry) {
      return secret_.contains(fingerprint(image(symmetry, board)));
    };
    return minimum && minimum->pattern.count() >= 2 && minimum->pattern.count() <= 4 &&
           board != transposed(board) && std::ranges::none_of(all_symmetries, gives_away) &&
           !secret_.contains(fingerprint(transposed(mirrored(board))));
  }

  const Dialect& dialect_;
  std::unordered_set<std::uint64_t> secret_;
};

}  // namespace

Input choose_sample(const Problem& problem) {
  Sizes sizes = problem.sizes;
  // Sizes near 3 come first. Where there are rectangles, 3x4 does, to show which side is which.
  std::ranges::stable_sort(
      sizes, {}, [wanted = are_squares(sizes) ? Shape(3) : Shape(3, 4)](Shape size) {
        return std::abs(size.rows - wanted.rows) + std::abs(size.columns - wanted.columns);
      });
  SampleBoards supply(problem);
  Input input;
  for (auto size = sizes.begin();
       size != sizes.end() && input.size() < std::min<std::size_t>(problem.boards_per_test, 2);) {
    if (const std::optional<Board> board = supply.next(*size)) {
      input.boards.push_back(*board);
    } else {
      ++size;
    }
  }
  return input;
}

}  // namespace fillsquare
