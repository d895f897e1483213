#include "validate/audit.hpp"

#include "harness/catch.hpp"
#include "harness/grids.hpp"
#include "harness/sets.hpp"
#include "validate/index_table.hpp"

namespace fillsquare::test {
namespace {

/// Every fault of the folder "set", a line each.
std::string faults_in(const Scratch& scratch, const std::string& sizes = "") {
  Settings settings;
  if (!sizes.empty()) settings.override(Key::sizes, {{sizes, "sizes"}});
  const SharedSet opened_corpus = open_set(scratch / "set");
  const TestSet& set = *opened_corpus;
  std::string text;
  const auto collect = [&](std::size_t index, const CaseAudit& result) {
    for (const std::string& fault : result.faults) text += set.name(index) + ": " + fault + "\n";
  };
  const Audit report = audit(Round(set, settings), {.on_case = collect});
  for (const std::string& fault : report.set_faults) text += fault + "\n";
  CHECK(report.is_sound() == text.empty());
  return text;
}

/// The faults of a sound corpus after a shell line has run in it.
std::string faults_after(const std::string& line) {
  const Scratch scratch;
  write_set(scratch, "set");
  REQUIRE(scratch.run("cd set && " + line).status == 0);
  return faults_in(scratch);
}

}  // namespace

TEST_CASE("a sound corpus passes, and is summarised by size", "[validate]") {
  const Scratch scratch;
  write_set(scratch, "set");
  CHECK(faults_in(scratch).empty());
  const SizeSummary summary = audit(Round(*open_set(scratch / "set"))).by_size.at(5);
  CHECK(summary.cases == 6);
  CHECK(summary.touches == TouchRange{1, 6});
  CHECK(summary.margin == naive_solutions(set_board(6))[1].count() - 6);
  CHECK(faults_in(scratch, "4,5").empty());
  CHECK_THAT(faults_in(scratch, "3,4"),
             contains("006: size 5 is not among the allowed sizes, 3,4\n"));
}

TEST_CASE("every fault of every case is found in one audit", "[validate]") {
  const Scratch scratch;
  for (int i = 1; i <= 9; ++i) {
    write_pair(scratch, "set/" + std::to_string(i) + ".in", "set/" + std::to_string(i) + ".out", i);
  }
  scratch.run(
      "cd set; sed -i 's/$/\\r/' 1.in; cp 2.out 1.out; truncate -s -1 2.out; rm 3.in 4.out");
  scratch.write("set/5.out", to_text(naive_solutions(set_board(5))[1]));
  scratch.write("set/6.in", "4\n*...\n....\n....\n....\n");
  scratch.write("set/6.out", "....\n....\n..x.\n....\n");
  scratch.write("set/7.in", to_text(Board(4)));
  scratch.write("set/7.out", to_text(naive_solutions(Board(4))[1]));
  write_pair(scratch, "set/8.in", "set/8.out", 1);
  scratch.write("set/9.ans", "");
  scratch.write("set/9.in", "5\n");
  CHECK(faults_in(scratch) ==
        "1: 1.in:1:2: CRLF line endings instead of LF\n"
        "1: the answer in 1.out leaves 4 LEDs dark, the first at row 1, column 1\n"
        "2: 2.out:5:6: no final newline\n"
        "3: the input file for 3.out is missing\n"
        "4: the answer file for 4.in is missing\n"
        "5: the answer in 5.out lights the board, but with " +
            std::to_string(naive_solutions(set_board(5))[1].count()) +
            " touches where 5 suffice\n"
            "6: 6.out:3:3: lower-case x; a touch is a capital X\n"
            "6: the board is unsolvable\n"
            "7: the minimum is not unique: several solutions tie at 4 touches\n"
            "8: a duplicate: the same board as 1\n"
            "9: two answer files that differ, 9.ans and 9.out; keep one\n"
            "9: 9.in:2:1: no rows follow the size 5\n");
}

TEST_CASE("a file that cannot be read is a fault, and never stalls the audit", "[validate]") {
  CHECK_THAT(faults_after("ln -sf /dev/zero 001.in"), contains("larger than the limit of 1 MiB"));
  CHECK_THAT(faults_after("ln -sf nowhere 001.out"), contains("001: cannot read"));
  CHECK_THAT(faults_after("rm 001.in; mkfifo 001.in"), contains("001: 001.in:1:1: no board"));
  CHECK_THAT(faults_after("ln -sf /dev/zero cases.jsonl"), contains("a line is larger"));
}

TEST_CASE("the manifest and the records must match the files", "[validate]") {
  const std::vector<std::pair<std::string, std::string>> plants = {
      {"rm 003.*", "003: listed in cases.jsonl, but both its files are missing"},
      {"rm 006.*; sed -i 6d cases.jsonl", "cases.jsonl lists 5 cases, but manifest.json counts 6"},
      {"rm 006.*", "manifest.json counts 6 cases of size 5, but the files hold 5"},
      {"sed -i 2d cases.jsonl", "002: not listed in cases.jsonl"},
      {"mv 002.in x.in; mv 002.out x.out", "x: not listed in cases.jsonl"},
      {"mkdir more; mv 002.* more", "more/002: not listed in cases.jsonl"},
      {"rm cases.jsonl", "cases.jsonl is missing"},
      {"sed -i 2p cases.jsonl", "cases.jsonl:3: 002 is listed twice"},
      {"sed -i 2s/002/007/ cases.jsonl", "cases.jsonl:2: manifest.json has no case '007'"},
      {"sed -i '2s/}//' cases.jsonl", "cases.jsonl:2: not a record"},
      {"yes | head -5000 >> cases.jsonl", "cases.jsonl: too many faults"},
      {R"(sed -i '2s/"size":5/"size":4/' cases.jsonl)", "002: cases.jsonl gives size 4, but"},
      {R"(sed -i '2s/"touches":2/"touches":3/' cases.jsonl)", "002: cases.jsonl gives touches 3"},
      {R"(sed -i '2s/"margin":.*/"margin":null}/' cases.jsonl)", "gives margin null, but"},
      {R"(sed -i 's/"5": 6/"5": 5, "6": 1/' manifest.json)",
       "1 case of size 6, but the files hold 0"},
      {R"(sed -i 's/"5": 6/"5": 7/' manifest.json)", "by size add up to 7"},
      {R"(sed -i 's/"total": 6/"total": 7/' manifest.json)", R"(do not fit "total" 7)"},
      {R"(sed -i 's/^    "count": 6/"count": 7/' manifest.json)", "the recipe asks for 7 cases"},
      {"truncate -s 5 manifest.json", "manifest.json: not valid JSON"},
      {"echo {} > manifest.json", R"(manifest.json: "format" is missing)"},
  };
  for (const auto& [line, fault] : plants) {
    INFO(line);
    CHECK_THAT(faults_after(line), contains(fault));
  }
  CHECK(faults_after("rm manifest.json").empty());
  CHECK_THROWS_WITH(faults_after(R"(sed -i 's/"format": 3/"format": 99/' manifest.json)"),
                    contains("manifest.json: corpus format 99 is newer"));
}

TEST_CASE("a folder without cases does not pass", "[validate]") {
  CHECK_THAT(faults_after("rm *; touch .DS_Store README"), contains("holds no cases"));
}

TEST_CASE("one shard passes alone", "[validate]") {
  const Scratch scratch;
  write_set(scratch, "set", {2, 3});
  CHECK(faults_in(scratch).empty());
}

TEST_CASE("the wrong solvers caught are those that one of the boards catches", "[validate]") {
  const Scratch scratch;
  write_set(scratch, "set");
  SolverSet expected;
  for (int i = 1; i <= 6; ++i) expected |= caught_by(set_board(i));
  REQUIRE(expected.any());
  CHECK(audit(Round(*open_set(scratch / "set")), {.run = {.threads = 3}}).strength.caught ==
        expected);
}

TEST_CASE("a shard that is missing, repeated or from another recipe is noticed", "[validate]") {
  const Scratch scratch;
  write_set(scratch, "set/a", {1, 3});
  CHECK(faults_in(scratch) == "shards 2/3 to 3/3 are missing\n");
  write_set(scratch, "set/c", {3, 3});
  CHECK(faults_in(scratch) == "shard 2/3 is missing; generate it again\n");
  write_set(scratch, "set/b", {2, 3});
  CHECK(faults_in(scratch).empty());

  SECTION("repeated") {
    write_set(scratch, "set/d", {2, 3});
    CHECK_THAT(faults_in(scratch), contains("shard 2/3 is repeated: it is in both b/ and d/"));
  }
  SECTION("from another recipe") {
    write_set(scratch, "set/a", {1, 3}, 99);
    CHECK_THAT(
        faults_in(scratch),
        contains("a/ is from another recipe (6 random cases, size 5, seed 99, shard 1/3) than"));
  }
  SECTION("out of step") {
    edit_file(scratch, "set/b/manifest.json", R"("first": 3)", R"("first": 2)");
    CHECK_THAT(faults_in(scratch), contains("b/ starts at case 2, but should start at 3"));
  }
  SECTION("a pair beside the shards") {
    write_pair(scratch, "set/9.in", "set/9.out", 9);
    CHECK(faults_in(scratch) == "9: in none of the shards\n");
  }
}

TEST_CASE("the index table tells apart entries that share a hash", "[validate]") {
  IndexTable table(3);
  for (std::size_t index = 0; index < 3; ++index) table.insert(6, index);
  CHECK(table.find(6, [](std::size_t index) { return index == 2; }) == 2U);
  CHECK_FALSE(table.find(6, [](std::size_t) { return false; }));
}

TEST_CASE("a sample, its shown answer and a case linked into a second group are sound",
          "[validate]") {
  const Scratch scratch;
  write_pair(scratch, "set/secret/g1/1.in", "set/secret/g1/1.ans", 1);
  scratch.run(
      "cd set; cp -r secret/g1 sample; cp sample/1.ans sample/1.out; "
      "mkdir secret/g2; ln -s ../g1/1.{in,ans} secret/g2");
  CHECK(faults_in(scratch).empty());
  CHECK_THAT(scratch.run("fillsquare export set --format flat --out a").out, contains(": 1 case"));
  scratch.run("cd set/secret; for e in in ans; do ln -s 1.$e g2/2.$e; done; cp -r g1 g3");
  CHECK(faults_in(scratch) ==
        "secret/g2/2: a duplicate: the same board as secret/g2/1\n"
        "secret/g3/1: a duplicate: the same board as secret/g1/1\n");
}

TEST_CASE("a set that is all CRLF is told so once", "[validate]") {
  const std::string faults = faults_after("sed -i 's/$/\\r/' *");
  CHECK(std::ranges::count(faults, '\n') == 1);
  CHECK_THAT(faults, contains("every file has CRLF") && contains("autocrlf"));
}

TEST_CASE("one fault is not blamed on other files", "[validate]") {
  CHECK_THAT(faults_after("echo junk >002.in"), contains("002.in") && !contains("manifest"));
  const Scratch scratch;
  write_set(scratch, "set/a", {1, 2});
  write_set(scratch, "set/b", {2, 2});
  scratch.run("truncate -s 40 set/b/manifest.json");
  CHECK_THAT(faults_in(scratch), contains("b/manifest.json: not valid") && !contains("b/004"));
}

}  // namespace fillsquare::test
