// What a setter has put in the wrong place or left out of date must not pass as ready, and the
// advice on it must fit.
#include "round/round_bench.hpp"

namespace fillsquare::test {

TEST_CASE("a statement without a comment is held to the bounds that it gives", "[review]") {
  const RoundBench bench("sizes = '1..2'");
  bench.passes("fillsquare update r");
  const auto verified = [&](const std::string& text) {
    bench.write("r/statement/statement.en.md", text);
    return bench.play("fillsquare verify r");
  };
  CHECK(verified("Here $1 \\le N \\le 2$, and in part 1 ≤ *N* ≤ 1.").status == 0);
  CHECK_THAT(verified("Text\n\n$2 \\le N \\leq 2$").out,
             contains(":3: the statement has N from 2"));
  CHECK(verified("1 <= n <= 15").status == 1);
  CHECK(verified("<!-- written for sizes 1..2 -->\n\n1 <= n <= 15").status == 0);
  CHECK(verified("<!-- Written for sizes 1..3 -->\n\nText").status == 1);
}

TEST_CASE("a statement or a source that would be passed over stops the review", "[review]") {
  const RoundBench bench("sizes = '1..2'");
  const std::string file =
      GENERATE("r/statement.en.md", "r/solutions/accepted/a.py.txt", "r/solutions/accepted/a.d");
  bench.write(file, "print(1)\n");
  const Outcome outcome = bench.play("fillsquare verify r");
  CHECK(outcome.status == 2);
  CHECK_THAT(outcome.err, contains(file));
}

TEST_CASE("a solution whose header lies outside it is told why it does not build", "[review]") {
  const RoundBench bench("sizes = '1..2'");
  bench.write("r/lib/debug.h", "\n");
  bench.write("r/solutions/accepted/a.c", "#include \"../../lib/debug.h\"\nint main() {}\n");
  CHECK_THAT(bench.play("fillsquare verify r").out, contains("Put a copy beside the source"));
}

TEST_CASE("the advice on a bare set keeps to the sizes that were asked for", "[review]") {
  const Arena arena;
  arena.play("fillsquare generate --count 6 --size 3..4 --seed 1 --out b");
  CHECK_THAT(arena.play("fillsquare verify b --size 3..5 --subtask 3:40 --subtask 5:60").out,
             contains("repair b --out b-repaired --size 3,5"));
  CHECK_THAT(arena.play("fillsquare verify b --size 3").out, !contains("--manifest"));
  CHECK_THAT(arena.play("fillsquare generate --count 6 --size 3 --out - | fillsquare verify -").out,
             contains("save it as set.jsonl") && contains("repair set.jsonl"));

  const std::string empty_subtask = " b --size 3..5 --subtask 3..4:40 --subtask 5:60";
  for (const std::string command : {"verify", "export --format flat --out p"}) {
    const Outcome outcome = arena.play("fillsquare " + command + empty_subtask);
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.out + outcome.err, contains("is empty"));
  }
}

}  // namespace fillsquare::test
