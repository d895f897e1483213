#include "generate/suites/suite.hpp"

#include <algorithm>
#include <map>

#include "generate/families/families.hpp"
#include "generate/suites/witnesses.hpp"

namespace fillsquare {
namespace {

/// The climbing for a suite of the contest's sizes, in units of about a microsecond. A third of it
/// makes a suite only a little weaker.
constexpr std::uint64_t suite_effort = 1'000'000;
/// Beyond so many cases every criterion has been met many times over, so climbing stops.
constexpr std::size_t most_climbed_picks = 200;
/// Each pass after the first picks the older half of the cases again.
constexpr int suite_passes = 3;

/// What a suite owes to its sizes and to a dialect's own kinds of board, whatever they are worth.
class Shares {
 public:
  Shares(Sizes sizes, std::size_t count, std::span<const Candidate> picks)
      : missing_(std::move(sizes)), count_(count), left_(count) {
    for (const Pick& pick : picks) add(pick);
  }

  [[nodiscard]] std::size_t left() const { return left_; }

  void add(const Pick& pick) {
    std::erase(missing_, pick.board.shape());
    if (std::ranges::count(dialect_families, pick.family) > 0) ++special_[pick.family];
    --left_;
  }

  /// Whether each size can still get a case after this one.
  [[nodiscard]] bool leaves_room(const Pick& pick) const {
    return left_ > missing_.size() || has_size(missing_, pick.board.shape());
  }

  /// Whether, besides that, none of those kinds gets over a quarter of the places.
  [[nodiscard]] bool allows(const Pick& pick) const {
    if (!leaves_room(pick)) return false;
    const auto found = special_.find(pick.family);
    return found == special_.end() || 4 * found->second < count_;
  }

  /// Each of those kinds has an eighth.
  [[nodiscard]] bool lacks(std::string_view family) {
    return left_ > 0 && special_[std::string(family)] < count_ / 8;
  }

 private:
  Sizes missing_;
  std::size_t count_;
  std::size_t left_;
  std::map<std::string, std::size_t> special_;
};

void fill_places(Picker& picker, Shares shares, std::uint64_t effort) {
  const auto pick = [&](const Picker::Filter& allows) {
    const bool has_picked =
        picker.pick(picker.picks.size() < most_climbed_picks ? effort : 0, allows);
    if (has_picked) shares.add(picker.picks.back());
    return has_picked;
  };
  const auto is_allowed = [&](const Pick& each) { return shares.allows(each); };
  const auto leaves_room = [&](const Pick& each) { return shares.leaves_room(each); };
  // Demands come before the shares of the kinds.
  while (shares.left() > 0 && picker.can_meet_a_demand() && pick(leaves_room)) {
  }
  for (const std::string_view kind : dialect_families) {
    while (shares.lacks(kind) &&
           pick([&](const Pick& each) { return each.family == kind && is_allowed(each); })) {
    }
  }
  while (shares.left() > 0 && (pick(is_allowed) || pick([](const Pick&) { return true; }))) {
  }
}

/// The sizes of a suite of `count` cases. It takes all of `allowed` if they are squares, or if each
/// can have four cases. Otherwise it takes those that the subtasks need or, with fewer cases than
/// that, the most telling ones.
Sizes suite_sizes(const Sizes& allowed, std::span<const Sizes> ranges, std::size_t count) {
  if (are_squares(allowed) || 4 * allowed.size() <= count) return allowed;
  Sizes needed;
  for (const Sizes& range : ranges)
    needed = joined_sizes(needed, common_sizes(sizes_needing_a_case(range), allowed));
  if (needed.size() <= count) return needed;
  Sizes chosen = telling_sizes(allowed);
  chosen.resize(std::min(chosen.size(), (count + 1) / 2));
  return sorted_sizes(chosen);
}

/// Shapes that a suite may take besides those that it needs: of those with just one or two rows or
/// columns, the smallest and the largest that are singular.
Sizes thin_sizes(const Sizes& allowed) {
  Sizes chosen;
  for (const int side : {1, 2}) {
    for (const auto length : {&Shape::rows, &Shape::columns}) {
      Sizes thin;
      std::ranges::copy_if(allowed, std::back_inserter(thin), [&](Shape shape) {
        return shape.*length == side && nullity(shape) > 0;
      });
      if (!thin.empty()) chosen = joined_sizes(chosen, {thin.front(), thin.back()});
    }
  }
  return chosen;
}

/// Takes out each case, from the first on, that the others make needless.
void drop_needless(std::vector<Candidate>& cases, std::span<const Demand> demands,
                   const Sizes& missing) {
  for (auto each = cases.begin(); each != cases.end();) {
    const Shape shape = each->board.shape();
    const auto is_needed_for = [&](const Demand& demand) {
      SolverSet alone =
          has_size(demand.sizes, shape) ? each->catches() & demand.solvers : SolverSet();
      for (const Candidate& other : cases) {
        if (&other != &*each && has_size(demand.sizes, other.board.shape()))
          alone &= ~other.catches();
      }
      return alone.any();
    };
    const auto of_its_size =
        std::ranges::count(cases, shape, [](const Pick& other) { return other.board.shape(); });
    const bool is_needed = (of_its_size == 1 && has_size(missing, shape)) ||
                           std::ranges::any_of(demands, is_needed_for);
    each = is_needed ? each + 1 : cases.erase(each);
  }
}

}  // namespace

std::vector<Pick> suite_cases(const Recipe& recipe, const Dialect& dialect,
                              const RunOptions& options, const SuiteRequest& request) {
  const std::size_t count = has_count(recipe) ? recipe.count : contest_cases;
  const std::span<const Sizes> ranges =
      request.subtasks.empty() ? std::span(&recipe.sizes, 1) : request.subtasks;
  PickerTask task = {dialect, recipe.seed,     suite_sizes(recipe.sizes, ranges, count),
                     {},      request.avoided, count};
  for (const Sizes& range : ranges)
    task.demands.push_back({range, solvers_tried_at(range, dialect)});
  for (const Board& board : recipe.included) task.taken.insert(fingerprint(board));
  const Sizes sizes = task.sizes;
  task.sizes = joined_sizes(sizes, thin_sizes(recipe.sizes));
  Picker picker(std::move(task), options);

  const int passes = count <= most_climbed_picks ? suite_passes : 1;
  const std::size_t climbed_picks =
      std::clamp(count, std::size_t{contest_cases}, most_climbed_picks);
  // Fewer sizes than the contest's thirteen have less to find.
  const std::uint64_t effort = suite_effort * std::min<std::size_t>(sizes.size() + 2, 15) / 15 *
                               request.search_percent / 100 / (climbed_picks * (passes + 1) / 2);
  // Where the places are only just enough, further passes may get to meet every demand.
  for (int pass = 0; pass < passes || (pass < 4 * passes && picker.can_meet_a_demand()); ++pass) {
    picker.undo(count / 2);
    fill_places(picker, Shares(sizes, count, picker.picks), effort);
    if (options.progress) options.progress(std::min(pass + 1, passes), passes);
  }
  return {picker.picks.begin(), picker.picks.end()};
}

std::vector<Candidate> strengthening_cases(std::vector<Demand> demands, const Sizes& missing,
                                           BoardSet taken, const Dialect& dialect,
                                           std::uint64_t seed, const RunOptions& options) {
  Sizes sizes = missing;
  for (const Demand& demand : demands) {
    for (const Shape shape : sizes_needing_a_case(demand.sizes)) {
      if ((solvers_tried_at({shape}, dialect) & demand.solvers).any())
        sizes = joined_sizes(sizes, {shape});
    }
  }
  if (sizes.empty()) return {};
  Picker picker({dialect, seed, sizes, demands, std::move(taken)}, options);
  const std::uint64_t effort = suite_effort / most_climbed_picks;
  while (picker.can_meet_a_demand()) picker.pick(effort, [](const Pick&) { return true; });
  for (const Shape shape : missing) {
    const auto fits = [&](const Pick& each) { return each.board.shape() == shape; };
    if (std::ranges::none_of(picker.picks, fits)) picker.pick(effort, fits);
  }
  drop_needless(picker.picks, demands, missing);
  return std::move(picker.picks);
}

}  // namespace fillsquare
