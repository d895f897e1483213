#include "generate/suites/drawn_boards.hpp"

#include <algorithm>

#include "generate/families/families.hpp"
#include "solve/plan.hpp"

namespace fillsquare {
namespace {

using MaybeBoard = std::optional<Board>;

MaybeBoard with_few_touches(Draw& draw, std::optional<int> /*touches*/) {
  return any_candidate(draw, draw.random.between(1, 3));
}

MaybeBoard with_any_touches(Draw& draw, std::optional<int> /*touches*/) {
  const TouchLimits limits = touch_limits(draw.shape);
  return any_candidate(
      draw, draw.random.between(0, nullity(draw.shape) > 0 ? limits.typical : limits.reached));
}

/// At a singular size this takes a search, which is given up where it would take long.
MaybeBoard with_most_touches(Draw& draw, std::optional<int> /*touches*/) {
  if (is_costly(draw.shape)) return std::nullopt;
  const int reached = touch_limits(draw.shape).reached;
  return any_candidate(draw, std::max(reached - draw.random.below(2), 0));
}

/// A near tie with few touches, or with as few as there can be.
MaybeBoard light_near_tie(Draw& draw, std::optional<int> /*touches*/) {
  if (nullity(draw.shape) == 0) return std::nullopt;
  const int least = once_per_shape<lightest_near_tie>(draw.shape);
  const int most = std::max(least, touch_limits(draw.shape).typical - 1);
  const int inside = draw.random.coin() ? least : draw.random.between(least, most);
  // Not every quiet pattern is light enough.
  for (int tries = 0; tries < 32; ++tries) {
    if (MaybeBoard board = near_tie_candidate(draw, inside)) return board;
  }
  return std::nullopt;
}

/// Some touches from row `top` down, of which each darkens at least four cells more.
Pattern touches_apart(Draw& draw, int top) {
  Pattern touches(draw.shape);
  for (int tries = draw.random.between(2, draw.shape.cells() + 2), dark = 0; tries > 0; --tries) {
    Pattern more = touches;
    const int r = draw.random.between(top, more.rows() - 1);
    more.set(r, draw.random.below(more.columns()));
    if (const int now = (~board_solved_by(more)).count(); now >= dark + 4) {
      touches = more;
      dark = now;
    }
  }
  return touches;
}

MaybeBoard with_touches_apart(Draw& draw, std::optional<int> /*touches*/) {
  return board_solved_by(touches_apart(draw, 0));
}

/// A near tie that defeats pruning. The minimum spends its touches early, where its rival saves
/// them, and what is left then may look like more work than it is.
MaybeBoard top_heavy_near_tie(Draw& draw, std::optional<int> /*touches*/) {
  const Plan& plan = plan_for(draw.shape);
  if (plan.nullity() == 0) return std::nullopt;
  const Pattern quiet =
      plan.quiet_pattern(draw.random.between(1, static_cast<int>(plan.choices()) - 1));
  Pattern touches =
      draw.random.coin() ? touches_apart(draw, draw.shape.rows / 2) : Pattern(draw.shape);
  for (int cell = 0; cell < draw.shape.cells(); ++cell) {
    const int r = cell / draw.shape.columns;
    const int c = cell % draw.shape.columns;
    if ((touches ^ quiet).count() <= touches.count() + 2) break;
    if (quiet.at(r, c) && draw.random.below(8) != 0) touches.set(r, c);
  }
  return board_solved_by(touches);
}

MaybeBoard with_heavy_rival(Draw& draw, std::optional<int> touches) {
  if (nullity(draw.shape) == 0 || draw.shape.cells() < 140) return std::nullopt;
  return heavy_rival_candidate(draw, touches);
}

struct Source {
  std::string_view family;
  MaybeBoard (*make)(Draw&, std::optional<int> touches);
  /// Those that take a search, or that seldom give an edge, have few tries.
  int tries;
};

/// Together they give about 300 boards, among which every solver of the contest has a witness.
constexpr std::array<Source, 16> sources = {{{"random", any_candidate, 32},
                                             {"symmetric", symmetric_candidate, 32},
                                             {"drawn", drawn_candidate, 8},
                                             {"edge", edge_candidate, 32},
                                             {"edge", edge_board_candidate, 16},
                                             {"edge", crowded_edge_candidate, 8},
                                             {"edge", bordered_candidate, 32},
                                             {"edge", nearly_lit_candidate, 24},
                                             {"edge", nearly_symmetric_candidate, 16},
                                             {"edge", with_few_touches, 16},
                                             {"edge", with_any_touches, 16},
                                             {"edge", with_most_touches, 2},
                                             {"edge", light_near_tie, 48},
                                             {"edge", with_touches_apart, 8},
                                             {"edge", top_heavy_near_tie, 48},
                                             {"edge", with_heavy_rival, 48}}};

/// Up to this many cells every board is drawn, which are at most 512.
constexpr int most_listed_cells = 9;

class Drawer {
 public:
  Drawer(const Dialect& dialect, Shape shape, std::uint64_t seed)
      : dialect_(dialect), draw_{shape, Random(group_key(seed, shape, "suite"))} {}

  void add(const MaybeBoard& board, std::string_view origin) {
    if (!board || !seen_.insert(fingerprint(*board)).second) return;
    const Instance instance(dialect_, *board);
    if (is_eligible(instance)) boards.push_back({*board, std::string(family_of(instance, origin))});
  }

  void add_from(const Source& source, int tries) {
    for (; tries > 0; --tries) add(varied(source.make(draw_, {})), source.family);
  }

  /// Adds `wanted` boards from each stream of uniform boards and of the dialect's own kinds.
  void add_from_streams(int wanted) {
    const std::uint64_t key = draw_.random.next();
    const std::vector<NamedStream> streams =
        dialect_.is_own()
            ? std::vector<NamedStream>{{"random",
                                        family_streams(family_named("random"), draw_.shape, {}, key)
                                            .streams[0]}}
            : dialect_streams(dialect_, draw_.shape, key);
    Chunk found;
    for (const auto& [family, stream] : streams) {
      const std::size_t end = boards.size() + wanted;
      // A stream is given up if only one of its candidates in sixteen is a new case.
      const std::uint64_t chunks = std::min<std::uint64_t>(stream.chunks, 4 + wanted / 4);
      for (std::uint64_t chunk = 0; chunk < chunks && boards.size() < end; ++chunk) {
        solve_chunk(stream, chunk, found);
        for (const Board& board : found.boards) {
          if (boards.size() < end) add(board, family);
        }
      }
    }
  }

  std::vector<Pick> boards;

 private:
  /// Where the dialect allows, a board may lose touches until it is within the limit, become
  /// unsolvable by one or two cells of a border, or be inverted, so that all dark is the nearer
  /// goal.
  MaybeBoard varied(MaybeBoard board) {
    Random& random = draw_.random;
    if (!board) return board;
    if (dialect_.most_touches && random.coin()) {
      if (const std::optional<Solution> minimum = solve(*board))
        board = board_solved_by(some_cells(minimum->pattern, *dialect_.most_touches, random));
    }
    if (!dialect_.unsolvable.empty() && nullity(draw_.shape) > 0 && random.below(4) == 0) {
      const Order side = static_cast<Order>(random.below(order_count));
      Board turned = into(side, *board);
      for (int cells = random.between(1, 2); cells > 0; --cells)
        turned.flip(0, random.below(nullity(draw_.shape)));
      board = out_of(side, turned);
    }
    return dialect_.either_goal && random.coin() ? ~*board : *board;
  }

  const Dialect& dialect_;
  Draw draw_;
  BoardSet seen_;
};

}  // namespace

bool is_eligible(const Instance& instance) {
  static const Board example = example_board();
  return has_one_answer(instance.dialect, instance.minimum) && instance.lit.board != example;
}

std::string_view family_of(const Instance& instance, std::string_view origin) {
  const std::string_view kind = family_in(instance.dialect, instance.lit.board, instance.minimum);
  if (kind != "random") return kind;
  return origin == "edge" && instance.minimum->margin == 2 ? "near-tie" : origin;
}

std::vector<Pick> drawn_boards(const Dialect& dialect, Shape shape, std::uint64_t seed, int plain) {
  Drawer drawer(dialect, shape, seed);
  const std::vector<Board> fixed = fixed_edge_boards(shape);
  if (is_costly(shape)) {
    // The first are the lit board, the dark one, and the one with every cell touched.
    for (const Board& board : std::span(fixed).first(3)) drawer.add(board, "edge");
    for (const Source& source : sources) drawer.add_from(source, 1);
    drawer.add_from_streams(std::max(plain, 2));
    return std::move(drawer.boards);
  }
  for (const Board& board : fixed) drawer.add(board, "edge");
  for (const Source& source : sources) drawer.add_from(source, source.tries);
  drawer.add_from_streams(shape.cells() <= most_listed_cells ? 1 << shape.cells()
                                                             : std::max(plain, 24));
  return std::move(drawer.boards);
}

}  // namespace fillsquare
