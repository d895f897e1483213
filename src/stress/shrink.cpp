// Shrinking alternates between two steps.
//
// One step removes touches, which always gives a valid case. A pattern is a unique minimum exactly
// when it covers less than half of every quiet pattern, and then so does each of its subsets.
//
// The other step looks for a failure at a smaller size. No such rule leads there, so the sizes with
// fewer rows or columns are searched. The search is repeated in rounds of growing effort, so that a
// slow solver gets the likeliest boards of every size before time runs out.
//
// If the input has several boards, as many as possible are removed first. Each remaining board is
// then shrunk in its place.
#include "stress/shrink.hpp"

#include <algorithm>
#include <unordered_set>

#include "generate/sampler.hpp"
#include "judge/trial.hpp"
#include "puzzle/rule.hpp"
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
    // If the failure took n cases to find, 2n boards of a smaller size would probably show it too.
    // The rounds try 8, 64, 512, ... boards a size. 512 covers all of size 3, and 32768 is more
    // than a program gets through in the usual time.
    const auto enough = static_cast<int>(std::clamp<std::uint64_t>(2 * plan_.rarity, 512, 32768));
    for (effort_ = 8; effort_ / 8 < enough; effort_ *= 8) {
      // A new best board has new crops and subsets to try, so repeat until nothing improves.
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

  /// Runs the best input again several times, to tell whether its failure is flaky.
  void rerun() {
    // Five repeats expose a failure that comes only half of the time in 31 tries out of 32. A TLE
    // gets two, because each of them costs the whole time limit.
    for (int left = best_.trial.judgement.verdict == Verdict::time_limit ? 2 : 5; left > 0;
         --left) {
      const Trial trial = solver_.try_alone(input());
      ++best_.reruns;
      if (ends_alike(trial, best_.trial)) ++best_.repeats;
    }
  }

  /// Makes `trial` the best so far if it fails in the same way, and returns whether it did.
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

  /// Runs `inputs` until one fails in the same way, and adopts that. Sets `cut` if `deadline` came
  /// first. Inputs that the pool started ahead of their turn are forgotten, so the result does not
  /// depend on the number of jobs.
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

  /// First tries the failing board alone, then with the board before it, and then with all boards
  /// before it. After that, removes ever shorter stretches of boards.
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

  /// Filters `boards` down to those that have one right answer and are simpler than the board that
  /// is being shrunk.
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

  /// Removes ever shorter stretches of touches, and in the end single touches until none can go.
  void remove_touches() {
    for (int run = touches(); run > 0; run = run == 1 ? 0 : (run + 1) / 2) {
      // After a success, go on from the same place. The stretches before it were just found to be
      // needed.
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

  /// Looks among `boards` for a simpler one that fails. Searches may take half of the time, which
  /// leaves the other half for removing touches.
  bool search(const NextBoard& boards) {
    const double deadline = plan_.seconds / 2;
    if (search_was_cut_) return false;
    if (plan_.most_per_run == 1 || input().size() > 1 || effort_ <= 64)
      return replace_board(boards, deadline, search_was_cut_);

    // A long search puts many boards into each run. Only the boards that fail there are then run
    // alone, and 64 of them are plenty to find one that also fails alone.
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
      // Size 4 has only 1833 boards with a unique minimum, so four times the effort of 512 tries
      // them all.
      if (search(boards_of(crops)) ||
          search_lightest(smaller, std::min(effort_, 1 + smaller.cells())) ||
          search_samples(smaller, smaller == 4 ? 4 * effort_ : effort_)) {
        return;
      }
    }
  }

  /// Looks for a failing board of the same size with fewer touches, which need not be a subset of
  /// the present ones.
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
  /// The index of the board that is being shrunk.
  std::size_t place_ = 0;
  BoardCells shrunk_;
  bool search_was_cut_ = false;
  bool removal_was_cut_ = false;
  /// The fingerprints of the inputs that were run and did not fail in the same way.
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
