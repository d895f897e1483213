// Searching and shrinking, against solvers that live in this process.
#include <deque>
#include <set>

#include "fillsquare/solve.hpp"
#include "harness/catch.hpp"
#include "harness/grids.hpp"
#include "stress/finding.hpp"
#include "stress/simpler_patterns.hpp"

namespace fillsquare::test {
namespace {

/// Exits with the status that `status_for` gives for the minimum, after the right answer.
class FakeSolver : public Solver {
 public:
  explicit FakeSolver(std::function<int(const Pattern&)> status_for, std::size_t ahead = 1)
      : status_for_(std::move(status_for)), ahead_(ahead) {}

  Trial trial(const Board& board) {
    const Solution solution = solve(board).value();
    if (!solution.unique()) FAIL("a board with a tied minimum was tried");
    sizes.insert(board.size());
    const Run run = {{Ending::exited, status_for_(solution.pattern)}, to_text(solution.pattern)};
    if (run.succeeded()) return {check_output(dialect, {{board}}, run.output), run};
    return {failed_attempt(dialect, {{board}}, {Verdict::runtime_error, "exit status"}), run};
  }

  void try_inputs(const NextInput& next, const TakeTrial& deliver) override {
    std::deque<Board> drawn;
    for (bool more = true;; drawn.pop_front()) {
      while (more && drawn.size() < ahead_) {
        const auto input = next();
        more = input.has_value();
        if (more) drawn.push_back(input->boards.at(0));
      }
      if (drawn.empty()) return;
      if (Trial tried = trial(drawn.front()); !deliver(tried)) return;
    }
  }

  /// Shrinks a failure on a random board of `size`.
  Finding shrunk(int size, const ShrinkPlan& plan) {
    for (Random random(size);;) {
      const Board board = random_solvable_board(size, random);
      if (!solve(board)->unique()) continue;
      if (Trial found = trial(board); !found.passed()) return shrink(*this, found, plan);
    }
  }

  std::set<int> sizes;

 private:
  std::function<int(const Pattern&)> status_for_;
  std::size_t ahead_;
};

const ShrinkPlan unhurried = {.seed = 1, .sizes = {3, 4, 5, 6, 7, 8, 9}, .seconds = 1e6};

Pattern minimum_of(const Finding& finding) { return solve(finding.trial.board()).value().pattern; }

int corners_touched(const Pattern& pattern) {
  const int last = pattern.size() - 1;
  return pattern.at(0, 0) + pattern.at(0, last) + pattern.at(last, 0) + pattern.at(last, last);
}

}  // namespace

TEST_CASE("a search that is out of time still tries a case of each size, if it is asked to",
          "[stress]") {
  for (const bool tries_every_size : {false, true}) {
    FakeSolver solver([](auto&) { return 0; });
    const SearchPlan plan = {
        .sizes = {3, 5, 8, 15}, .seconds = 0, .tries_every_size = tries_every_size};
    const SearchResult result = search_for_failure(solver, plan, [](std::uint64_t) {});
    CHECK(result.passed == (tries_every_size ? 4 : 1));
    CHECK(solver.sizes == (tries_every_size ? std::set{3, 5, 8, 15} : std::set{3}));
    CHECK(result.cases_by_size.size() == solver.sizes.size());
  }
}

TEST_CASE("a failure shrinks to the smallest size and to the touches that it needs", "[judge]") {
  FakeSolver solver([](const Pattern& p) { return p.size() >= 6 && corners_touched(p) == 4; });
  const Finding finding = solver.shrunk(9, unhurried);
  CHECK(minimum_of(finding) == grid_of<Pattern>("X....X/....../....../....../....../X....X"));
  CHECK(finding.minimal);
  CHECK(finding.searched);
  CHECK(finding.repeats == 5);
}

TEST_CASE("shrinking keeps to the given sizes and to the way of failing", "[judge]") {
  FakeSolver solver([](const Pattern& p) { return p.size() >= 6 && p.count() >= 3 ? 7 : 8; });
  const Finding finding = solver.shrunk(9, {.sizes = {4, 7, 9, 12}, .seconds = 1e6});
  CHECK(finding.trial.run.code == 7);
  CHECK(minimum_of(finding).size() == 7);
  CHECK(minimum_of(finding).count() == 3);
  CHECK(solver.sizes == std::set{4, 7, 9});
}

TEST_CASE("shrinking finds the one failing board of size 4", "[judge]") {
  const auto lone = grid_of<Pattern>("X..X/..../..../X.X.");
  REQUIRE(solve(board_solved_by(lone)) == Solution{lone, 2});
  FakeSolver solver([&](const Pattern& p) { return p == lone || p.size() == 8; });
  CHECK(minimum_of(solver.shrunk(8, unhurried)) == lone);
}

TEST_CASE("shrinking finds a lighter board that is no subset", "[judge]") {
  const auto lone = grid_of<Pattern>("....../....../....../....X./....../......");
  FakeSolver solver([&](const Pattern& p) { return p == lone || p.count() >= 12; });
  CHECK(minimum_of(solver.shrunk(6, {.sizes = {6}, .seconds = 1e6})) == lone);
}

TEST_CASE("no touch can be removed from a shrunk board, however far jobs run ahead", "[judge]") {
  const int salt = GENERATE(range(0, 4));
  const auto fails = [&](const Pattern& p) {
    return p.size() > 4 && p.count() > 8 && derive(fingerprint(p), salt) % 3 == 0;
  };
  const ShrinkPlan plan = {.sizes = {5, 7}, .seconds = 1e6};
  const Pattern result = minimum_of(FakeSolver(fails).shrunk(7, plan));
  CHECK(fails(result));
  for (const Pattern& lighter : without_runs(result, 1)) CHECK_FALSE(fails(lighter));
  CHECK(minimum_of(FakeSolver(fails, 100).shrunk(7, plan)) == result);
}

TEST_CASE("a failure that does not repeat is flaky, before shrinking or after", "[judge]") {
  int runs = 0;
  const Finding at_once = FakeSolver([&](auto&) { return ++runs <= 3; }).shrunk(7, unhurried);
  CHECK(at_once.flaky());
  CHECK(at_once.repeats == 2);
  CHECK(minimum_of(at_once).size() == 7);

  runs = 0;
  const Finding later = FakeSolver([&](auto&) { return ++runs <= 7; }).shrunk(7, unhurried);
  CHECK(later.flaky());
  CHECK(minimum_of(later).size() == 3);
}

TEST_CASE("shrinking that is cut short says so, and keeps what it has", "[judge]") {
  const Finding late =
      FakeSolver([](auto&) { return 1; }).shrunk(7, {.sizes = {3, 7}, .seconds = 0});
  CHECK(minimum_of(late).size() == 7);
  CHECK_FALSE((late.minimal || late.searched || late.flaky()));

  int runs = 0;
  const auto interrupted = [&](auto&) { return ++runs <= 7 ? 1 : throw Interrupted(); };
  const Finding stopped = FakeSolver(interrupted).shrunk(7, unhurried);
  CHECK(minimum_of(stopped).size() == 3);
  CHECK_FALSE((stopped.minimal || stopped.searched || stopped.flaky()));
}

TEST_CASE("the lightest patterns come first, and each comes once", "[judge]") {
  LightestFirst patterns(3);
  std::set<std::string> seen;
  int touches = 0;
  while (const auto pattern = patterns.next()) {
    REQUIRE(pattern->count() >= touches);
    touches = pattern->count();
    REQUIRE(seen.insert(to_text(*pattern)).second);
  }
  CHECK(seen.size() == 512);
}

TEST_CASE("crops cut from the rim or from the middle, the fullest first", "[judge]") {
  const std::vector<Pattern> crops = cropped(grid_of<Pattern>("X..X/..../..../X..X"), 2);
  CHECK(crops.front() == grid_of<Pattern>("XX/XX"));
  CHECK(crops.back() == Pattern(2));
  CHECK(crops.size() == 10);
}

}  // namespace fillsquare::test
