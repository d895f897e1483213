// Many boards to a run, through `judge` and `grade`.
#include <nlohmann/json.hpp>

#include <sstream>

#include "harness/arena.hpp"
#include "harness/catch.hpp"

namespace fillsquare::test {
namespace {

/// `set/` has four cases each of the sizes 3, 4 and 5.
class BatchArena : public Arena {
 public:
  BatchArena() { play("fillsquare generate --seed 1 --size 3..5 --count 12 --out set"); }

  /// The first letter of each case's verdict.
  [[nodiscard]] std::string letters(const std::string& arguments) const {
    std::istringstream lines(play("fillsquare judge set --json " + arguments).out);
    std::string text;
    for (std::string line; std::getline(lines, line);)
      text += nlohmann::json::parse(line)["verdict"].get<std::string>()[0];
    return text;
  }
};

}  // namespace

TEST_CASE("runs are filled up to the bound, and verdicts are still per case", "[judge]") {
  const BatchArena arena;
  const std::string logging = " --jobs 1 -- sh -c 'tee in | judges batch; head -n 1 in >> counts'";
  CHECK(arena.letters("--dialect batch --boards-per-test 5" + logging) == "AAAAAAAAAAAA");
  CHECK(arena.letters("--dialect batch" + logging) == "AAAAAAAAAAAA");
  CHECK(arena.read("counts") == "4\n4\n4\n12\n");
  CHECK(arena.letters("--dialect poj1681 -- sh -c 'judges poj1681 | sed 1s/^/1/'").find('W') >= 8);
  CHECK_THAT(arena.play("fillsquare judge set --dialect poj1681 --boards-per-test 21 -- true").err,
             contains("from 1 to 20"));
  CHECK_THAT(arena.play("fillsquare judge set --boards-per-test 2 -- true").err,
             contains("needs a dialect"));
}

TEST_CASE("a run that ends badly blames only the boards that caused it", "[judge]") {
  const BatchArena arena;
  CHECK(arena.letters("--dialect batch -- judges batch crashes-at-4") == "AAAARRRRAAAA");
  CHECK(arena.letters("--dialect batch --jobs 1 --time-limit 0.1 -- judges batch hangs-at-4") ==
        "AAAATTTTAAAA");
  CHECK(arena.letters(
            "--dialect batch --jobs 1 --boards-per-test 2 -- judges batch spews-on-second") ==
        "OOOOOOOOOOOO");
  CHECK_THAT(arena.play("fillsquare judge set --dialect batch -- judges batch crashes-at-4").out,
             !contains("board 5"));
  CHECK(arena.letters("--dialect batch -- judges batch holds-five") == "RRRRRRRRRRRR");
  CHECK(arena.letters("--dialect batch --boards-per-test 5 -- judges batch holds-five") ==
        "AAAAAAAAAAAA");
}

TEST_CASE("a solver that is too slow for a full test times out, as on the judge", "[judge]") {
  const BatchArena arena;
  // This solver takes 0.02 s of CPU time a board, however busy the machine is.
  const std::string slow = " --jobs 1 --time-limit 0.15 -- judges batch busy";
  CHECK(arena.letters("--dialect batch" + slow) == "TTTTTTTTTTTT");
  CHECK(arena.letters("--dialect batch --boards-per-test 2" + slow) == "AAAAAAAAAAAA");
  CHECK_THAT(arena.play("fillsquare stress --dialect batch --size 6 --count 70" + slow).out,
             contains("no failure in 70 cases") && contains("no run had more than"));
}

TEST_CASE("judge runs the very tests that export writes", "[judge]") {
  const BatchArena arena;
  const std::string rules = " --dialect batch --boards-per-test 3 --subtask 3:30 --subtask 3..5:70";
  arena.play("fillsquare judge set --jobs 1" + rules + " -- sh -c 'tee -a judged | judges batch'");
  CHECK(
      arena.play("fillsquare export set --format dmoj --out a >&2" + rules + "; cat a/*.in").out ==
      arena.read("judged"));
}

TEST_CASE("leftover state fails a case, and judge says that it passes alone", "[judge]") {
  const Outcome run =
      BatchArena().play("fillsquare judge set --dialect poj1681 -- judges poj1681 stale");
  CHECK(run.status == 1);
  CHECK_THAT(run.out, contains(" of 12: printed ") && contains("passes in a run of its own"));
}

TEST_CASE("grade shares runs too", "[judge]") {
  const BatchArena arena;
  arena.play(R"(mkdir class; { echo '#define BATCH'; cat $EXAMPLES/chase.cpp; } > class/right.cpp
      sed 's/  Rows dark{};/& for (volatile int n = size; n == 4;) {}/' class/right.cpp > class/hangs.cpp
      mkdir class/outputs; cp set/00[1-6].out class/outputs)");
  const Outcome run =
      arena.play("fillsquare grade set class --dialect batch --time-limit 0.1 --no-sandbox --json");
  CHECK_THAT(run.out, contains(R"("cases":"....TTTT....")") &&
                          contains(R"("cases":"............")") &&
                          contains("......" + std::string(6, '?')));
}

}  // namespace fillsquare::test
