#include "generate/suites/climb.hpp"

#include <algorithm>

#include "generate/families/candidates.hpp"
#include "generate/suites/drawn_boards.hpp"
#include "solve/chase.hpp"

namespace fillsquare {
namespace {

/// A pattern like `touches`, which is mostly one or two cells away.
Pattern pattern_near(Pattern touches, Random& random) {
  const int r = random.below(touches.rows());
  const int move = random.below(16);
  if (move == 0) {
    touches.set_row(r, random.coin() ? 0 : ~Row{0});
  } else if (move == 1) {
    // A row of the board becomes lit, dark or like the one above, and the chase goes on from there.
    Board board = board_solved_by(touches);
    const std::array rows = {~Row{0}, ~Row{0}, Row{0}, board.row(std::max(r - 1, 0))};
    board.set_row(r, rows[random.below(rows.size())]);
    touches = chase(board, touches.row(0)).pattern;
  } else if (move == 2) {
    // A few cells of the board change, and with them the whole minimum.
    const Board board = board_solved_by(touches);
    const int count = random.between(1, 2);
    const Pattern among = random.coin() ? recast<Pattern>(~board) : ~Pattern(board.shape());
    touches =
        base_solution(board ^ recast<Board>(some_cells(among, count, random))).value_or(touches);
  } else {
    // A crowded minimum stays one only if it loses a touch for each that it gains. The first row
    // gets more than its share, since it decides the order of the solutions.
    if (move >= 8 && touches.count() > 0) touches = touches ^ some_cells(touches, 1, random);
    if (move < 14) touches.flip(move % 4 == 0 ? 0 : r, random.below(touches.columns()));
  }
  return touches;
}

/// A board near `board`, which has this `minimum`. The change keeps each of its `symmetries`.
Board neighbour_of(const Board& board, const std::optional<Solution>& minimum,
                   std::span<const Symmetry> symmetries, Random& random) {
  if (!minimum) {
    // A touch leaves the same conditions broken, and a flipped cell breaks others.
    const Pattern cell = some_cells(~Pattern(board.shape()), 1, random);
    return random.coin() ? touched(board, cell) : board ^ recast<Board>(cell);
  }
  const Pattern& now = minimum->pattern;
  const auto order = static_cast<Order>(random.below(order_count));
  Pattern next = out_of(order, pattern_near(into(order, now), random));
  for (const Symmetry symmetry : symmetries) {
    if (next != image(symmetry, next)) next = next ^ image(symmetry, next ^ now);
  }
  return touched(board, now ^ next);
}

struct Aim {
  /// The most that the criterion can give.
  Worth most;
  const Criterion* criterion;
};

/// The criteria that a climb from this board looks at. Most soon have next to nothing left to give,
/// so those below a sixteenth of the mean are left out.
std::vector<Aim> open_criteria(const Subject& start, std::span<const Worth> worths) {
  std::vector<Aim> aims;
  Worth sum = 0;
  for (const Criterion& criterion : all_criteria()) {
    const bool is_tried = criterion.tier != Criterion::Tier::mistake ||
                          wrong_solvers()[criterion.first].exposure.includes(
                              start.instance.dialect, start.instance.lit.shape());
    if (!is_tried || !criterion.applies_to(start)) continue;
    aims.push_back(
        {std::ranges::max(worths.subspan(criterion.first, criterion.steps.size())), &criterion});
    sum += aims.back().most % demanded_worth;
  }
  std::erase_if(aims,
                [&, count = aims.size()](const Aim& aim) { return 16 * aim.most <= sum / count; });
  return aims;
}

}  // namespace

Board climb(const Dialect& dialect, const Board& start, std::span<const Worth> worths,
            std::uint64_t effort, Random random) {
  thread_local Survey survey;
  const Instance first(dialect, start);
  if (first.minimum) survey.look_at(*first.minimum);
  const std::vector<Aim> aims = open_criteria({first, survey}, worths);
  if (aims.empty()) return start;

  // An extreme is lost among the many small gains, so every other climb favours one valuable
  // criterion. And every other climb keeps the symmetries of its start.
  const Criterion* favoured = nullptr;
  if (random.coin()) {
    const auto any = [&] { return aims[random.below(static_cast<int>(aims.size()))]; };
    favoured = std::ranges::max({any(), any(), any(), any()}, {}, &Aim::most).criterion;
  }
  std::vector<Symmetry> symmetries;
  if (first.minimum && random.coin()) {
    std::ranges::copy_if(all_symmetries, std::back_inserter(symmetries), [&](Symmetry each) {
      return image(each, first.minimum->pattern) == first.minimum->pattern;
    });
  }
  const auto score = [&](const Instance& instance) {
    if (instance.minimum) survey.look_at(*instance.minimum);
    const Subject subject = {instance, survey};
    Worth sum = 0;
    for (const auto& [most, criterion] : aims) {
      if (!criterion->applies_to(subject)) continue;
      if (const auto feature = criterion->feature_of(subject))
        sum += worths[*feature] * (criterion == favoured ? 32 : 1);
    }
    return sum;
  };

  const std::string_view kind = family_of(first, "");
  const std::uint64_t solving = single_work(start.shape());
  const std::uint64_t scoring = 2 + solving * (4 + aims.size() / 32);
  Board best = start;
  std::optional<Solution> minimum = first.minimum;
  Worth highest = score(first);
  for (std::uint64_t spent = 0; spent < effort; spent += solving) {
    const Instance next(dialect, neighbour_of(best, minimum, symmetries, random));
    if (!is_eligible(next) || family_of(next, "") != kind) continue;
    spent += scoring;
    const Worth worth = score(next);
    if (worth < highest) continue;
    best = next.lit.board;
    minimum = next.minimum;
    highest = worth;
  }
  return best;
}

}  // namespace fillsquare
