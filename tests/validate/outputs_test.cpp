// Which file is the output for which case.
#include "validate/outputs.hpp"

#include "external/zip.hpp"
#include "harness/catch.hpp"
#include "harness/sets.hpp"

namespace fillsquare::test {
namespace {

/// The file that each case gets, or "-", with a space after each.
std::string pairing(const std::vector<std::string>& cases, const std::vector<std::string>& files) {
  const Scratch scratch;
  for (const std::string& name : cases) scratch.write("set/" + name + ".in", "1\n.\n");
  for (const std::string& file : files) scratch.write("outs/" + file, file);
  const SharedSet opened_corpus = open_set(scratch / "set");
  const TestSet& set = *opened_corpus;

  const Round round(set);
  const Outputs outputs(round, open_set(scratch / "outs", {Role::answer}));
  CHECK(outputs.matched() + outputs.strays().size() == files.size());
  std::string text;
  for (std::size_t i = 0; i < set.size(); ++i)
    text += (outputs.file(i).empty() ? "-" : outputs.file(i)) + ' ';
  return text;
}

}  // namespace

TEST_CASE("an output may lie in further folders, and differ in leading zeros", "[validate]") {
  CHECK(pairing({"001", "010", "100"}, {"1.out", "10.out"}) == "1.out 10.out - ");
  CHECK(pairing({"0", "t1"}, {"000.out", "t01.txt"}) == "000.out t01.txt ");
  CHECK(pairing({"001"}, {"me/outputs/1.out"}) == "me/outputs/1.out ");
  CHECK(pairing({"d/a/01", "d/b/01"}, {"o/a/1.out", "o/b/1.out"}) == "o/a/1.out o/b/1.out ");
  CHECK(pairing({"1", "a/1"}, {"o/1.out"}) == "o/1.out - ");
  CHECK(pairing({"001", "002"}, {"001.out", "1.out", "2.out"}) == "001.out 2.out ");
}

TEST_CASE("an ambiguous output is never guessed", "[validate]") {
  CHECK(pairing({"001"}, {"1.out", "01.out"}) == "- ");
  CHECK(pairing({"001", "01"}, {"1.out"}) == "- - ");
  CHECK(pairing({"01", "1"}, {"1.out"}) == "- 1.out ");
  CHECK(pairing({"a/01", "b/01"}, {"1.out"}) == "- - ");
  CHECK(pairing({"a/1", "b/2"}, {"a/2.out"}) == "- - ");
  CHECK(pairing({"1", "2"}, {"x/1.out", "y/1.out", "y/2.out"}) == "- - ");
  CHECK(pairing({"1", "2"}, {"1.out", "old/1.out", "old/2.out"}) == "1.out - ");
}

TEST_CASE("the outputs under a prefix can be matched again and again", "[validate]") {
  const Scratch scratch;
  write_set(scratch, "set");
  scratch.run("mkdir -p all/ann all/bob; cp set/00[12].out all/ann; cp set/*.out all/bob");
  scratch.write("all/ann/log", "");
  write_zip(scratch / "all.zip", "", scratch.files("all"), "");
  const SharedSet opened_corpus = open_set(scratch / "set");
  const TestSet& set = *opened_corpus;
  for (const auto& store : std::array<std::shared_ptr<Store>, 2>{
           open_store(scratch / "all"), open_archive("z", scratch.read("all.zip"))}) {
    for (int walk = 0; walk < 2; ++walk) {
      const Round round(set);
      const Outputs outputs(round, list_store(store, "ann/", Role::answer));
      CHECK(outputs.matched() == 2);
      CHECK(store->read(("ann/" + outputs.file(1)).c_str()) == scratch.read("set/002.out"));
      CHECK(outputs.check(1).judgement.verdict == Verdict::accepted);
      CHECK(outputs.check(2).judgement.verdict == Verdict::missing);
      CHECK(std::string(outputs.strays().at(0)) == "log");
    }
  }
}

TEST_CASE("check takes outputs as JSON Lines, and names the lines that it leaves", "[validate]") {
  const Scratch scratch;
  for (const std::string name : {"001", "002", "003", "004"}) {
    scratch.write("set/" + name + ".in", "1\n.\n");
  }
  const Outcome outcome = scratch.run("fillsquare check set -", R"({"name":1,"output":"X"}
{"name":"002","output":".\n"}
{"name":"3","output":"X"}
{"name":"03","output":"X"}
{"name":"004","out)");
  CHECK(outcome.status == 1);
  CHECK_THAT(outcome.out, contains("003  MISSING  there is no 003.out, .ans or .txt, and the stray "
                                   "files that could be it are ambiguous\n"));
  CHECK_THAT(outcome.out, contains("not checked: /dev/stdin:5: the stream ends within this line"));
  CHECK_THAT(outcome.out, contains("4 cases: 1 AC, 2 MISSING, 1 WA; 2 stray files\n"));
  // After a board, anything is one output.
  CHECK_THAT(scratch.run("fillsquare check set/001.in -", R"({"name":1,"output":"X"})").out,
             contains("001  PE"));
}

}  // namespace fillsquare::test
