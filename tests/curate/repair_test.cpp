#include "fillsquare/text.hpp"
#include "harness/arena.hpp"
#include "harness/catch.hpp"
#include "harness/sets.hpp"

namespace fillsquare::test {

TEST_CASE("repair mends what it can, drops the rest, keeps the order and lists each change",
          "[curate]") {
  const Scratch scratch;
  write_pair(scratch, "old/1.in", "old/1.ans", 1);
  scratch.write("old/2.in", as_utf16("3\r\n...\r\n*..\r\n..."));
  scratch.write("old/2.ans", "X..\r\n..X\r\nX..\r\n");
  scratch.write("old/3.in", "4\n....\n....\n....\n....\n");
  scratch.write("old/4.in", "4\n.***\n****\n****\n****\n");
  scratch.write("old/5.in", "3\n..\n");
  write_pair(scratch, "old/6.in", "old/6.ans", 6);
  scratch.write("old/6.ans", to_text(set_answer(7)));
  scratch.write("old/7.ans", "X\n");
  scratch.write("old/10.in", to_text(set_board(2)));
  write_pair(scratch, "old/more/1.in", "old/more/1.ans", 1);
  const auto before = scratch.files("old");

  const Outcome advice = scratch.run("fillsquare verify old/");
  CHECK_THAT(advice.out, contains("fillsquare repair old/ --out old-repaired\n  fillsquare extend "
                                  "old-repaired --strengthen --size 3..15"));
  const Outcome repaired = scratch.run("fillsquare repair old --out new");
  CHECK(repaired.status == 0);
  for (const char* const words :
       {"1 -> 001\n", "2 -> 002  input made exact, answer made exact", "3  dropped  ", "not unique",
        "4  dropped  ", "unsolvable", "5  dropped  ", "6 -> 003  answer recomputed", "7  dropped  ",
        "10 -> 004  answer computed", "more/1  dropped  the same board as 1",
        "4 cases in new: 3 mended, 5 dropped"}) {
    CHECK_THAT(repaired.out, contains(words));
  }
  CHECK(scratch.files("old") == before);
  CHECK(scratch.read("new/002.in") == "3\n...\n*..\n...\n");
  CHECK(scratch.read("new/003.out") == to_text(set_answer(6)));
  CHECK_THAT(scratch.read("new/cases.jsonl"), contains(R"("source":"10")"));
  CHECK(scratch.run("fillsquare verify new").status == 0);
  CHECK(scratch.run("fillsquare generate --manifest new/manifest.json --out again").status == 0);
  CHECK(scratch.files("again") == scratch.files("new"));
  CHECK(scratch.run("fillsquare repair old --out new").status == 0);
  CHECK_THAT(scratch.run("fillsquare repair old --size 3 --out few").out,
             contains("1 case in few"));
}

TEST_CASE("repair never writes into the set, nor an empty corpus", "[curate]") {
  const Arena arena;
  arena.run("fillsquare generate --count 3 --seed 1 --out set; ln -s set link");
  const auto before = arena.files("set");
  for (const std::string out : {"set", "set/inner", "link", "."}) {
    CHECK(arena.run("fillsquare repair set --force --out " + out).status == 2);
  }
  CHECK(arena.files("set") == before);
  CHECK_THAT(arena.run("fillsquare repair one --size 9 --out none").err,
             contains("no case of one can be kept"));
  CHECK_FALSE(std::filesystem::exists(arena / "none"));
}

TEST_CASE("the commands that verify and the report advise make a set strong", "[curate]") {
  const Scratch scratch;
  write_pair(scratch, "-it's/1.in", "-it's/1.out", 3);
  const std::string page = scratch.run("fillsquare report \"./-it's\" --out -").out;
  CHECK_THAT(page, contains("The set has no case of sizes 3,4,6..15"));
  CHECK_THAT(page, contains("-repaired&#39; --strengthen --size 3..15") ||
                       contains("-repaired' --strengthen --size 3..15"));
  CHECK(scratch.run("fillsquare verify \"./-it's\" | tail -2 | bash -e").status == 0);
  const Outcome verified = scratch.run("fillsquare verify \"./-it's-repaired\" --require-strong");
  CHECK(verified.status == 0);
  CHECK_THAT(verified.out, !contains("To make it"));
}

}  // namespace fillsquare::test
