#include "problem/sample.hpp"

#include <algorithm>
#include <unordered_set>

#include "generate/sampler.hpp"
#include "puzzle/rule.hpp"
#include "solve/answers.hpp"

namespace fillsquare {
namespace {

/// The search for a good sample settles for a poor one after this many boards of a size. The bound
/// keeps it quick where a set has used up the good ones.
constexpr int most_tries = 200;

/// Hands out boards for a sample. It prefers the puzzle's example or one like it, then another
/// board of a few touches, and then any.
class SampleBoards {
 public:
  explicit SampleBoards(const Problem& problem) : dialect_(problem.dialect) {
    for (const NamedBoard& each : problem.cases) secret_.insert(fingerprint(each.board));
  }

  /// Returns a board that no case has, and that has not been returned before.
  std::optional<Board> next(Shape size) {
    std::optional<Board> chosen;
    Sampler sampler(0, {size}, {}, dialect_);
    std::optional<Sample> each = Sample{example_board(size)};
    for (int tried = 0; each && (!chosen || tried < most_tries); ++tried, each = sampler.next()) {
      if (secret_.contains(fingerprint(each->board)) ||
          !has_one_answer(dialect_, minimum_in(dialect_, each->board)))
        continue;
      const bool is_best = is_good_sample(each->board);
      // An unsolvable board shows the least of the problem.
      if (!chosen || is_best || !minimum_in(dialect_, *chosen)) chosen = each->board;
      if (is_best) break;
    }
    if (chosen) secret_.insert(fingerprint(*chosen));
    return chosen;
  }

 private:
  /// A good sample takes 2 to 4 touches, so that a reader can follow it. It differs from its
  /// transpose, so that it tells rows from columns. And no case is a turned or mirrored copy of it.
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

/// The problem's sizes, from the one that suits a sample best.
Sizes sample_sizes(const Problem& problem) {
  Sizes sizes = problem.sizes;
  // Sizes near 3x3 are tried first. If rectangles are allowed, sizes near 3x4 are, so that the
  // sample shows which number counts the rows.
  std::ranges::stable_sort(
      sizes, {}, [wanted = are_squares(sizes) ? Shape(3) : Shape(3, 4)](Shape size) {
        return std::abs(size.rows - wanted.rows) + std::abs(size.columns - wanted.columns);
      });
  return sizes;
}

/// Up to `count` boards, of the first of `sizes` that have any left.
Input take_boards(SampleBoards& supply, const Sizes& sizes, std::size_t count) {
  Input input;
  for (auto size = sizes.begin(); size != sizes.end() && input.size() < count;) {
    if (const std::optional<Board> board = supply.next(*size)) {
      input.boards.push_back(*board);
    } else {
      ++size;
    }
  }
  return input;
}

Input first_sample(SampleBoards& supply, const Problem& problem) {
  return take_boards(supply, sample_sizes(problem),
                     std::min<std::size_t>(problem.boards_per_test, 2));
}

}  // namespace

Input choose_sample(const Problem& problem) {
  SampleBoards supply(problem);
  return first_sample(supply, problem);
}

std::vector<Input> choose_first_samples(const Problem& problem) {
  SampleBoards supply(problem);
  Sizes sizes = sample_sizes(problem);
  std::ranges::stable_partition(sizes, [](Shape size) { return nullity(size) > 0; });
  std::vector samples = {first_sample(supply, problem), take_boards(supply, sizes, 1)};
  std::erase_if(samples, [](const Input& each) { return each.size() == 0; });
  return samples;
}

}  // namespace fillsquare
