// Two moves alternate. Removing touches is always valid: a pattern is a unique minimum exactly when
// it covers less than half of every quiet pattern, and then so does each subset. Nothing like that
// leads to a smaller size, so those with fewer rows or columns are searched, with more effort in
// each round: a slow solver gets its likely boards tried in every size before time runs out. Of
// several boards, as many as possible are removed first, and then each is shrunk in its place.
#include <algorithm>
#include <unordered_set>

#include "generate/sampler.hpp"
#include "judge/trial.hpp"
#include "puzzle/rule.hpp"
#include "stress/shrink.hpp"
#include "stress/simpler_patterns.hpp"
#include "support/stopwatch.hpp"

namespace fillsquare {
namespace {

std::uint64_t fingerprint_of(const Input& input) {
  std::uint64_t hash = 0;
  for (const Board& board : input.boards) hash = derive(hash, fingerprint(board));
  return hash;
}

class Shrinker {
 public:
  Shrinker(Solver& solver, Finding& best, const ShrinkPlan& plan,
           const std::function<void(const Finding&)>& progress)
      : solver_(solver),
        best_(best),
        plan_(plan),
        progress_(progress),
        shrunk_(solver.dialect, best.trial.board()) {}

  void run() {
    rerun();
    if (best_.flaky()) return;
    clock_ = {};
    const auto enough = static_cast<int>(std::clamp<std::uint64_t>(2 * plan_.rarity, 512, 32768));
    for (effort_ = 8; effort_ / 8 < enough; effort_ *= 8) {
      // Each new best board has new crops and new subsets.
      for (bool improved = true; improved;) {
        const std::uint64_t before = fingerprint_of(input());
        removal_was_cut_ = false;
        remove_boards();
        for (place_ = 0; place_ < input().size(); ++place_) {
          shrunk_ = {solver_.dialect, input().boards[place_]};
          find_smaller_size();
          remove_touches();
          find_lighter_board();
        }
        improved = fingerprint_of(input()) != before;
        best_.minimal = !improved && !removal_was_cut_;
      }
    }
    best_.searched = !search_was_cut_;
    if (best_.reruns == 0) rerun();
  }

 private:
  [[nodiscard]] const Input& input() const { return best_.trial.input; }
  [[nodiscard]] Shape size() const { return shrunk_.cells.shape(); }
  [[nodiscard]] int touches() const { return shrunk_.cells.count(); }

  void rerun() {
    // Each repeat of a TLE costs the whole limit.
    for (int left = best_.trial.judgement.verdict == Verdict::time_limit ? 2 : 5; left > 0;
         --left) {
      const Trial trial = solver_.try_alone(input());
      ++best_.reruns;
      if (ends_alike(trial, best_.trial)) ++best_.repeats;
    }
  }

  /// Makes `trial` the best if it fails in the same way.
  bool adopt(Trial& trial) {
    const bool adopted = ends_alike(trial, best_.trial);
    if (adopted) {
      best_ = {std::move(trial)};
    } else {
      cleared_.insert(fingerprint_of(trial.input));
    }
    if (progress_) progress_(best_);
    return adopted;
  }

  /// Adopts the first of `inputs` that it can. Sets `cut` if `deadline` came before their end. What
  /// was drawn ahead leaves no trace, so the number of jobs does not matter.
  bool adopt_first(const Solver::NextInput& inputs, double deadline, bool& cut) {
    const auto next = [&]() -> std::optional<Input> {
      while (auto candidate = inputs()) {
        if (cleared_.contains(fingerprint_of(*candidate))) continue;
        if (clock_.seconds() < deadline) return candidate;
        cut = true;
        break;
      }
      return std::nullopt;
    };
    bool adopted = false;
    solver_.try_inputs(next, [&](Trial& trial) { return !(adopted = adopt(trial)); });
    return adopted;
  }

  /// Tries the failing board alone and with the one before it, and then removes ever shorter runs
  /// of boards.
  void remove_boards() {
    const std::size_t failing = std::min(best_.trial.place, input().size() - 1);
    std::size_t tried = 0;
    const auto endings = [&]() -> std::optional<Input> {
      const std::size_t length = ++tried < 3 ? tried : failing + 1;
      if (tried > 3 || length > failing + 1 || length >= input().size()) return std::nullopt;
      return input().part(failing + 1 - length, length);
    };
    adopt_first(endings, plan_.seconds, removal_was_cut_);
    for (std::size_t run = input().size() / 2; run > 0; run /= 2) {
      std::size_t start = 0;
      const auto without_a_run = [&]() -> std::optional<Input> {
        if (start >= input().size() || run >= input().size()) return std::nullopt;
        Input shorter = input();
        const auto first = shorter.boards.begin() + static_cast<std::ptrdiff_t>(start);
        shorter.boards.erase(
            first, first + static_cast<std::ptrdiff_t>(std::min(run, input().size() - start)));
        start += run;
        return shorter;
      };
      while (adopt_first(without_a_run, plan_.seconds, removal_was_cut_)) start = 0;
    }
  }

  /// Those of `boards` that are valid and simpler than the one that is being shrunk.
  [[nodiscard]] NextBoard simpler(NextBoard boards) const {
    return [this, boards = std::move(boards)]() -> std::optional<Board> {
      while (const auto board = boards()) {
        const std::optional<Solution> minimum = minimum_in(solver_.dialect, *board);
        if (has_one_answer(solver_.dialect, minimum) &&
            BoardCells(*board, minimum).rank() < shrunk_.rank())
          return board;
      }
      return std::nullopt;
    };
  }

  /// `adopt_first` with each of `boards` in the place of the one that is being shrunk.
  bool replace_board(const NextBoard& boards, double deadline, bool& cut) {
    const auto inputs = [&, next = simpler(boards)]() -> std::optional<Input> {
      const std::optional<Board> board = next();
      if (!board) return std::nullopt;
      Input changed = input();
      changed.boards[place_] = *board;
      return changed;
    };
    if (!adopt_first(inputs, deadline, cut)) return false;
    shrunk_ = {solver_.dialect, input().boards[place_]};
    return true;
  }

  [[nodiscard]] NextBoard boards_of(const std::vector<Pattern>& patterns) const {
    return [this, &patterns, next = std::size_t{0}]() mutable {
      return next < patterns.size() ? std::optional(shrunk_.board_of(patterns[next++]))
                                    : std::nullopt;
    };
  }

  /// Removes ever shorter runs of touches, and in the end single ones until none can go.
  void remove_touches() {
    for (int run = touches(); run > 0; run = run == 1 ? 0 : (run + 1) / 2) {
      // After a success, go on from that place: the runs before it have just been found needed.
      for (std::size_t start = 0; touches() > 0;) {
        std::vector<Pattern> lighter = without_runs(shrunk_.cells, run);
        start %= lighter.size();
        std::ranges::rotate(lighter, lighter.begin() + std::ptrdiff_t(start));
        if (!replace_board(boards_of(lighter), plan_.seconds, removal_was_cut_)) break;
        start += std::ranges::find(lighter, shrunk_.cells) - lighter.begin();
        start %= lighter.size();
      }
    }
  }

  /// The search may take half of the time, which leaves the rest for removing touches.
  bool search(const NextBoard& boards) {
    const double deadline = plan_.seconds / 2;
    if (search_was_cut_) return false;
    if (plan_.most_per_run == 1 || input().size() > 1 || effort_ <= 64)
      return replace_board(boards, deadline, search_was_cut_);

    // Many share a run, and only those that fail there get one of their own.
    const auto in_time = [&] { return !(search_was_cut_ |= clock_.seconds() >= deadline); };
    std::vector<Board> failing;
    const auto collect = [&](Trial& trial) {
      for (std::size_t i = trial.place, end = trial.passed() ? 0 : trial.input.size(); i < end;
           ++i) {
        trial.judge_board(i);
        if (ends_alike(trial, best_.trial)) failing.push_back(trial.board());
      }
      return failing.size() < 64 && in_time();
    };
    try_boards(solver_, simpler([&] { return in_time() ? boards() : std::nullopt; }),
               plan_.most_per_run, collect);
    return replace_board(
        [&, next = std::size_t{0}]() mutable {
          return next < failing.size() ? std::optional(failing[next++]) : std::nullopt;
        },
        plan_.seconds, search_was_cut_);
  }

  bool search_lightest(Shape at_size, int count) {
    LightestFirst patterns(at_size);
    return search([&]() -> std::optional<Board> {
      const auto pattern = count-- > 0 ? patterns.next() : std::nullopt;
      if (!pattern || (at_size == size() && pattern->count() >= touches())) return std::nullopt;
      return shrunk_.board_of(*pattern);
    });
  }

  bool search_samples(Shape at_size, int count) {
    if (search_was_cut_) return false;
    Sampler sampler(derive(plan_.seed, "shrink"), {at_size}, {}, solver_.dialect);
    return search([&] {
      const auto sample = count-- > 0 ? sampler.next() : std::nullopt;
      return sample ? std::optional(sample->board) : std::nullopt;
    });
  }

  void find_smaller_size() {
    for (const Shape smaller : plan_.sizes) {
      if (smaller >= size() || search_was_cut_) break;
      if (smaller.rows > size().rows || smaller.columns > size().columns) continue;
      std::vector<Pattern> crops = cropped(shrunk_.cells, smaller);
      if (std::ssize(crops) > effort_) crops.erase(crops.begin() + effort_, crops.end());
      // Four times 512 is more than the boards of size 4 with a unique minimum.
      if (search(boards_of(crops)) ||
          search_lightest(smaller, std::min(effort_, 1 + smaller.cells())) ||
          search_samples(smaller, smaller == 4 ? 4 * effort_ : effort_)) {
        return;
      }
    }
  }

  /// A board of this size whose minimum is lighter, but no subset of the best one.
  void find_lighter_board() {
    if (search_lightest(size(), std::max(effort_, 1 + size().cells()))) return;
    if (touches() > 2) search_samples(size(), effort_);
  }

  Solver& solver_;
  Finding& best_;
  const ShrinkPlan& plan_;
  const std::function<void(const Finding&)>& progress_;
  Stopwatch clock_;
  /// How many boards each search tries in this round.
  int effort_ = 0;
  /// The board that is being shrunk.
  std::size_t place_ = 0;
  BoardCells shrunk_;
  bool search_was_cut_ = false;
  bool removal_was_cut_ = false;
  /// The inputs that were run and did not fail in the same way.
  std::unordered_set<std::uint64_t> cleared_;
};

}  // namespace

Finding shrink(Solver& solver, Trial failure, const ShrinkPlan& plan,
               const std::function<void(const Finding&)>& progress) {
  Finding best = {std::move(failure)};
  try {
    Shrinker(solver, best, plan, progress).run();
  } catch (const Interrupted&) {
    return best;
  } catch (const std::exception&) {
    best.error = std::current_exception();
  }
  return best;
}

}  // namespace fillsquare
