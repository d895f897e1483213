// Nothing that a contestant gets carries a name or a path from the jury's disk.
#include "grade/private_paths.hpp"
#include "round/round_bench.hpp"

namespace fillsquare::test {
namespace {

/// The paths and the contents of the files in `folder`.
std::string all_of(const RoundBench& bench, const std::string& folder) {
  std::string text;
  for (const auto& [path, bytes] : bench.files(folder)) text += path + '\n' + bytes;
  return text;
}

/// Solves each input of the handout in `hand` into `back/ada`, under the same name.
const std::string answer_handout =
    "mkdir -p back/ada back/bob; for f in hand/inputs/*.in; do "
    "fillsquare solve $f > back/ada/$(basename $f .in).out; done; cp back/ada/* back/bob; ";

}  // namespace

TEST_CASE("a handout and feedback number the cases, and returned outputs are matched", "[review]") {
  const auto [set_up, second] = GENERATE(table<std::string, std::string>(
      {{"fillsquare generate --seed 8333473148330814 --size 3 --count 3", "002"},
       {"for seed in 8333473148330814 8333473148330815; do "
        "fillsquare generate --seed $seed --size 4 --count 3; done",
        "case-002"},
       {"mkdir corpus; for i in 1 2 3; do for e in in out; do "
        "cp r/tests/00$i.$e corpus/833347314833081$i.$e; done; done",
        "case-002"}}));
  const RoundBench bench;
  bench.passes(set_up);
  bench.passes("fillsquare export corpus --format handout --out hand");
  CHECK_THAT(all_of(bench, "hand"), contains("inputs/" + second + ".in") && !contains("83334731"));

  bench.passes(answer_handout + "rm back/bob/" + second +
               ".out; mkdir back/cy; "
               "echo > back/cy/other.out; fillsquare grade corpus back --feedback pages");
  CHECK_THAT(bench.read("pages/ada.txt"), contains("ada: AC"));
  CHECK_THAT(bench.read("pages/bob.txt"),
             contains("The first failure is case " + second + ": MISSING"));
  CHECK_THAT(all_of(bench, "pages"), contains("cy: INVALID") && !contains("83334731"));
}

TEST_CASE("feedback has no path of the cache, the toolchain or the submissions", "[review]") {
  const RoundBench bench;
  if (!bench.has_tool("python3")) return;
  bench.write("my class/ada.py",
              "import json, os, sys\nprint(__file__, os.getcwd())\njson.loads('')");
  bench.write("my class/bob.cpp", "void missing();\nint main() { missing(); }");
  bench.write("my class/cy.zip", "no zip");
  bench.passes("XDG_CACHE_HOME=\"$PWD/jury cache\" fillsquare grade r 'my class' --feedback pages");
  const std::string pages = all_of(bench, "pages");
  CHECK_THAT(pages, contains("File \"main.py\", line 3") && contains("undefined reference") &&
                        contains("cy.zip: INVALID"));
  for (const std::string secret : {"cache", "/tmp", "/usr", "/lib/", "my class", "fillsquare-test"})
    CHECK_THAT(pages, !contains(secret));
}

TEST_CASE("paths are cut down to their last name, and source code is left alone", "[review]") {
  const std::vector<std::filesystem::path> folders = {"/home/Ann Lee/term 2", "class"};
  CHECK(without_paths("File \"/home/Ann Lee/term 2/ada/x.py\", line 1", folders) ==
        "File \"x.py\", line 1");
  CHECK(without_paths("in /usr/include/c++/12/vector:60, class/bob.zip: a class", folders) ==
        "in vector:60, bob.zip: a class");
  CHECK(without_paths("at file:///usr/lib/a.mjs:3", folders) == "at file://a.mjs:3");
  const std::string code = "x = a /b/ c / d; // one/two </b>\n/* n/2 */";
  CHECK(without_paths(code, folders) == code);
}

}  // namespace fillsquare::test
