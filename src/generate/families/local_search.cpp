// A pattern is the unique minimum of its board exactly when it covers less than half of every
// non-empty quiet pattern: XORing one then adds more touches than it removes. So each quiet pattern
// is a constraint. The search moves one touch at a time away from the constraints that are broken,
// and those that stay broken gain weight, which gets it out of local minima.
//
// A size can have a million quiet patterns, so a constraint is only listed once a transform over
// all of them has found it broken.
#include <algorithm>
#include <span>

#include "generate/families/candidates.hpp"
#include "puzzle/rule.hpp"
#include "solve/chase.hpp"
#include "solve/plan.hpp"

namespace fillsquare {
namespace {

/// An attempt that is stuck gives up after this many moves, or after about half a second of work,
/// and the next starts from a new pattern.
constexpr int moves_per_attempt = 20000;
/// Each move visits every listed constraint, so only the most broken ones are added at a time.
constexpr std::size_t most_listed_at_once = 128;

struct Constraint {
  /// For each cell, 1 if the quiet pattern covers it.
  std::vector<std::uint8_t> covers;
  /// How many more of those cells may be touched; below zero, the constraint is broken.
  int slack;
  int weight = 1;
};

class Search {
 public:
  Search(int touches, Draw& draw)
      : draw_(draw),
        plan_(plan_for(draw.shape)),
        cells_(draw.shape.cells()),
        pattern_(some_cells(~Pattern(draw.shape), touches, draw.random)),
        work_limit_(draw.work + 500'000) {}

  std::optional<Pattern> run() {
    int added = -1;
    while (list_broken_constraints()) {
      while (weigh_broken_constraints()) {
        if (++moves_ > moves_per_attempt || draw_.work > work_limit_) return std::nullopt;
        const int removed = best_cell(true, added);
        if (removed < 0) return std::nullopt;
        flip(removed);
        added = best_cell(false, removed);
        if (added < 0) return std::nullopt;
        flip(added);
      }
    }
    return pattern_;
  }

 private:
  /// Tests every quiet pattern, and lists the most broken constraints. Returns false if none is
  /// broken.
  bool list_broken_constraints() {
    draw_.work += single_work(draw_.shape);
    const std::vector<std::int16_t> touches = touches_by_choice(pattern_);
    std::vector<std::pair<int, std::uint32_t>> rivals;
    for (std::uint32_t choice = 1; choice < touches.size(); ++choice) {
      if (touches[choice] <= touches[0]) rivals.emplace_back(touches[choice], choice);
    }
    const std::size_t listed = std::min(rivals.size(), most_listed_at_once);
    std::ranges::partial_sort(rivals, rivals.begin() + listed);
    for (const auto& [rival_touches, choice] : std::span(rivals).first(listed)) {
      Constraint constraint{std::vector<std::uint8_t>(cells_),
                            (rival_touches - touches[0]) / 2 - 1};
      const Pattern quiet = plan_.quiet_pattern(choice);
      for (int r = 0, cell = 0; r < pattern_.rows(); ++r) {
        for (int c = 0; c < pattern_.columns(); ++c)
          constraint.covers[cell++] = quiet.at(r, c) ? 1 : 0;
      }
      constraints_.push_back(std::move(constraint));
    }
    draw_.work += listed * cells_ / 512;
    return listed > 0;
  }

  /// Adds weight to each listed constraint that is broken. Returns false if there is none.
  bool weigh_broken_constraints() {
    bool any = false;
    for (Constraint& constraint : constraints_) {
      if (constraint.slack >= 0) continue;
      ++constraint.weight;
      any = true;
    }
    return any;
  }

  /// Chooses the touch whose removal mends the most weight or, unless `removing`, the untouched
  /// cell whose touch breaks the least. Ties are broken at random. Returns -1 if there is no cell
  /// but `forbidden`.
  int best_cell(bool removing, int forbidden) {
    std::array<int, max_size * max_size> pressure;
    const int cells = cells_;
    std::fill_n(pressure.begin(), cells, 0);
    std::uint64_t pressing = 0;
    for (const Constraint& constraint : constraints_) {
      if (constraint.slack >= (removing ? 0 : 1)) continue;
      ++pressing;
      const int weight = removing ? -constraint.weight : constraint.weight;
      const std::uint8_t* const covers = constraint.covers.data();
      for (int cell = 0; cell < cells; ++cell) pressure[cell] += -int{covers[cell]} & weight;
    }
    draw_.work += 1 + ((pressing + 8) * cells + 8 * constraints_.size()) / 4096;

    int best = -1;
    int ties = 0;
    for (int r = 0; r < pattern_.rows(); ++r) {
      Row row = removing ? pattern_.row(r) : pattern_.row(r) ^ full_row(pattern_.columns());
      for (; row != 0; row &= row - 1) {
        const int cell = r * pattern_.columns() + std::countr_zero(row);
        if (cell == forbidden || (best >= 0 && pressure[cell] > pressure[best])) continue;
        ties = best >= 0 && pressure[cell] == pressure[best] ? ties + 1 : 1;
        if (ties == 1 || draw_.random.below(ties) == 0) best = cell;
      }
    }
    return best;
  }

  void flip(int cell) {
    const int r = cell / pattern_.columns();
    const int c = cell % pattern_.columns();
    pattern_.flip(r, c);
    const int change = pattern_.at(r, c) ? -1 : 1;
    for (Constraint& constraint : constraints_)
      constraint.slack += change * constraint.covers[cell];
  }

  Draw& draw_;
  const Plan& plan_;
  int cells_;
  Pattern pattern_;
  std::uint64_t work_limit_;
  std::vector<Constraint> constraints_;
  int moves_ = 0;
};

}  // namespace

std::optional<Pattern> search_unique_minimum(int touches, Draw& draw) {
  return Search(touches, draw).run();
}

}  // namespace fillsquare
