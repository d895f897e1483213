#include "sets/test_set.hpp"

#include "harness/catch.hpp"
#include "harness/sets.hpp"
#include "sets/records.hpp"

namespace fillsquare::test {
namespace {

/// "NAME=INPUT+ANSWER " for each case of a folder that holds `files`.
std::string pairing_of(const std::vector<std::string>& files) {
  const Scratch scratch;
  for (const std::string& file : files) scratch.write("set/" + file, "{}");
  const SharedSet opened_corpus = open_set(scratch / "set");
  const TestSet& set = *opened_corpus;
  std::string text;
  for (std::size_t i = 0; i < set.size(); ++i) {
    const auto file = [&](Role role) { return set.has(i, role) ? set.file(i, role) : "none"; };
    text += set.name(i) + "=" + file(Role::input) + "+" + file(Role::answer) + " ";
  }
  CHECK(set.faults.empty());
  return text;
}

}  // namespace

TEST_CASE("other people's layouts are paired by name, in natural order", "[validate]") {
  CHECK(pairing_of({"10.in", "10.ANS", "2.IN", "2.Out", "1.in", "1.ans"}) ==
        "1=1.in+1.ans 2=2.IN+2.Out 10=10.in+10.ANS ");
  CHECK(pairing_of({"t10.in", "t9.in", "t09.in", "9b.in", "10.in"}) ==
        "9b=9b.in+none 10=10.in+none t09=t09.in+none t9=t9.in+none t10=t10.in+none ");
  CHECK(pairing_of({"g10/1.in", "g10/1.ans", "g2/1.in", "g2/1.ans"}) ==
        "g2/1=g2/1.in+g2/1.ans g10/1=g10/1.in+g10/1.ans ");
  CHECK(pairing_of({"input/input0.txt", "output/output0.txt"}) ==
        "0=input/input0.txt+output/output0.txt ");
  CHECK(pairing_of({"In/a/x.txt", "Out/a/x.txt", "In/README.txt"}) ==
        "a/x=In/a/x.txt+Out/a/x.txt ");
  CHECK(pairing_of({"out/1.in", "out/1.out"}) == "out/1=out/1.in+out/1.out ");
  CHECK(pairing_of({"input000.txt", "output000.txt"}) == "000=input000.txt+output000.txt ");
  CHECK(pairing_of({"input1.in", "output1.out"}) == "1=input1.in+output1.out ");
  CHECK(pairing_of({"a.in.txt", "a.out.txt"}) == "a=a.in.txt+a.out.txt ");
  CHECK(pairing_of({"input.3", "output.3"}) == "3=input.3+output.3 ");
  CHECK(pairing_of({"tests/01", "tests/01.a"}) == "tests/01=tests/01+tests/01.a ");
  CHECK(pairing_of({"7/input.txt", "7/output.txt"}) == "7=7/input.txt+7/output.txt ");
  CHECK(pairing_of({"input1.txt", "input.txt"}) == "input=input.txt+none 1=input1.txt+none ");
  CHECK(pairing_of({"1.inp", "1.out", "2.txt", "2.ans"}) == "1=1.inp+1.out 2=2.txt+2.ans ");
  CHECK(pairing_of({"p.in.1", "p.out.1", "p.in2", "p.ou2"}) ==
        "p.1=p.in.1+p.out.1 p.2=p.in2+p.ou2 ");
  CHECK(pairing_of({"ex_input1.txt", "ex_output1.txt", "x_input1.in", "x_output1.out"}) ==
        "ex_1=ex_input1.txt+ex_output1.txt x_1=x_input1.in+x_output1.out ");
  CHECK(pairing_of({"zoom-in.in", "zoom-out.in"}) ==
        "zoom-in=zoom-in.in+none zoom-out=zoom-out.in+none ");
}

TEST_CASE("files that belong to no case are ignored", "[validate]") {
  CHECK(pairing_of({".DS_Store", "._1.in", "__MACOSX/1.in", ".git/1.in", "1.in~", "Thumbs.db",
                    "LICENSE", "notes.txt", "index.txt", "libx.a", "1.desc", "manifest.json",
                    "cases.jsonl", "data/invalid_input/1.in", "1.in", "1.out"}) == "1=1.in+1.out ");
}

TEST_CASE("links to folders are followed, but not in a circle", "[validate]") {
  const Scratch scratch;
  write_pair(scratch, "elsewhere/1.in", "elsewhere/1.out", 1);
  scratch.run("mkdir set && ln -s ../elsewhere set/linked && ln -s . set/loop");
  const SharedSet opened_corpus = open_set(scratch / "set");
  const TestSet& set = *opened_corpus;
  REQUIRE(set.size() == 1);
  CHECK(set.name(0) == "linked/1");
  CHECK(set.input(0, own_dialect()).boards[0] == set_board(1));
  CHECK(set.family(0).empty());
  CHECK_FALSE(set.recipe());
}

TEST_CASE("our own corpus gives its records and its recipe, as do all its shards", "[validate]") {
  const Scratch scratch;
  write_set(scratch, "whole");
  write_set(scratch, "parts/1", {1, 2});
  write_set(scratch, "parts/2", {2, 2});
  const SharedSet opened_whole = open_set(scratch / "whole");
  const TestSet& whole = *opened_whole;
  CHECK(whole.name(5) == "006");
  CHECK(whole.family(5) == "random");
  CHECK(whole.record(5)->touches == 6);
  CHECK(whole.recipe() == Recipe{.seed = 1, .count = 6, .sizes = {5}});
  CHECK(open_set(scratch / "parts")->recipe() == whole.recipe());
  CHECK(open_set(scratch / "parts/2")->recipe()->shard == Shard{2, 2});
}

TEST_CASE("a lost pair is still a case, whose board cannot be read", "[validate]") {
  const Scratch scratch;
  write_set(scratch, "set");
  scratch.run("rm set/002.*");
  const SharedSet opened_corpus = open_set(scratch / "set");
  const TestSet& set = *opened_corpus;
  REQUIRE(set.size() == 6);
  CHECK_THROWS_WITH(set.input(1, own_dialect()).boards[0], contains("case 002"));
  CHECK(set.input(2, own_dialect()).boards[0] == set_board(3));
}

TEST_CASE("a record reads the same however its JSON is laid out", "[validate]") {
  const auto parse_record = [](std::string_view line) {
    return parse_line(line).value_or(JsonLine{}).record;
  };
  const Record record{3, "edge", 7, 2};
  CHECK(parse_record(R"({"name":"001","size":3,"family":"edge","touches":7,"margin":2})") ==
        record);
  CHECK(
      parse_record(R"({"margin": 2, "name": "001", "family": "\u0065dge", "size": 3, "touches": 7})"
                   "\r") == record);
  CHECK_FALSE(parse_record(R"({"name":"001","size":03,"family":"edge","touches":7,"margin":2})"));
  CHECK_FALSE(parse_record(R"({"name":"001","size":3,"family":"edge","touches":-7,"margin":2})"));
  CHECK_FALSE(parse_record(R"({"name":"001","size":3,"family":"edge","touches":7})"));
  CHECK_FALSE(parse_record(std::string(100'000, '[')));
}

TEST_CASE("of a problem package, only the folders that its judge runs are read", "[validate]") {
  CHECK(pairing_of({"problem.yaml", "a.out", "data/secret/1.in", "data/secret/1.files/2.in",
                    "data/bad/3.in", "data/4.in", "attachments/5.in", "generators/manual/6.in"}) ==
        "data/secret/1=data/secret/1.in+none ");
  CHECK(pairing_of({"problem.xml", "tests/01", "files/tests/validator-tests/01", "stresses/001"}) ==
        "tests/01=tests/01+none ");
  CHECK(pairing_of({"files/tests/checker-tests/01", "my_output1.txt", "config.in1"}).empty());
  CHECK(pairing_of({"input/1", "output/1", "att/input0.txt"}) == "1=input/1+output/1 ");
  CHECK(pairing_of({"att/1.in"}) == "att/1=att/1.in+none ");
  CHECK(pairing_of({"problem.json", "1.in", "1.out", "tests/2.in"}) ==
        "1=1.in+1.out tests/2=tests/2.in+none ");
  CHECK(pairing_of({"problem.xml", "tests/1", "tests2/1"}) ==
        "tests/1=tests/1+none tests2/1=tests2/1+none ");
  CHECK(pairing_of({"a/task.yaml", "a/input/input0.txt", "a/output/output0.txt", "a/gen/1.in"}) ==
        "a/0=a/input/input0.txt+a/output/output0.txt ");
  CHECK(pairing_of({"problem.yaml", "testdata/1.in", "additional_file/2.in"}) ==
        "testdata/1=testdata/1.in+none ");
  CHECK(pairing_of({"problem.yaml", "1.in", "more/2.in"}) == "1=1.in+none more/2=more/2.in+none ");
}

}  // namespace fillsquare::test
