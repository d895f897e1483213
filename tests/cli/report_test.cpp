// fillsquare report, as a user runs it.
#include "harness/catch.hpp"
#include "harness/shell.hpp"

namespace fillsquare::test {
namespace {

constexpr const char* make_report_set =
    "fillsquare generate --count 12 --size 3..6 --seed 5 --out set";

/// The shell lines that a report gives to reproduce its set.
std::string reproducing_lines(const std::string& page) {
  const std::string_view opening = "<pre id=\"command\">";
  const std::size_t start = page.find(opening) + opening.size();
  std::string lines = page.substr(start, page.find("</pre>", start) - start);
  for (std::size_t at = 0; (at = lines.find("&gt;", at)) != std::string::npos;) {
    lines.replace(at, 4, ">");
  }
  return lines;
}

}  // namespace

TEST_CASE("report writes one page that depends on the set alone", "[report]") {
  const Scratch scratch;
  REQUIRE(scratch.run(make_report_set).status == 0);
  const Outcome outcome = scratch.run("fillsquare report set --out new/page.html");
  CHECK(outcome.status == 0);
  CHECK(outcome.out.empty());
  CHECK_THAT(outcome.err, contains("Wrote new/page.html: 12 cases, "));
  CHECK(scratch.files("new").size() == 2);
  const std::string page = scratch.read("new/page.html");
  CHECK_THAT(page, contains("No faults"));
  CHECK(scratch.run("grep -c '<svg class=\"board\"' new/page.html").out == "12\n");
  CHECK(scratch.run("grep -Ec 'https?:|src=|href=\"[^#]' new/page.html").out == "0\n");

  const Outcome moved =
      scratch.run("mv set new && cd new/set && fillsquare report . --out - --quiet");
  CHECK(moved.err.empty());
  CHECK((moved.out == page));
}

TEST_CASE("the command in a report reproduces its set", "[report]") {
  const Scratch scratch;
  scratch.write("mine.txt", "3\n...\n*..\n...\n");
  scratch.write("other.txt", "2\n*.\n..\n");
  const std::string recipe =
      GENERATE("--count 9 --size 3,7..9 --family sparse --include mine.txt --include other.txt",
               "--count 20 --size 6 --touches 4..9 --seed 18446744073709551615 --shard 2/3");
  REQUIRE(scratch.run("fillsquare generate --out set " + recipe).status == 0);
  const std::string lines = reproducing_lines(scratch.run("fillsquare report set --out -").out);
  REQUIRE(scratch.run("mkdir elsewhere && cd elsewhere\n" + lines + " --out again").status == 0);
  CHECK(scratch.files("elsewhere/again") == scratch.files("set"));
}

TEST_CASE("report replaces a report freely, another file by force, and never a folder",
          "[report]") {
  const Scratch scratch;
  REQUIRE(scratch.run(make_report_set).status == 0);
  scratch.write("page.html", "<html>my notes</html>");
  const Outcome refused = scratch.run("fillsquare report set --out page.html");
  CHECK(refused.status == 2);
  CHECK_THAT(refused.err, contains("would lose a file of 21 bytes"));
  CHECK(scratch.read("page.html") == "<html>my notes</html>");

  CHECK(scratch.run("fillsquare report set --out page.html --force").status == 0);
  CHECK(scratch.run("mv set renamed && fillsquare report renamed --out page.html").status == 0);
  CHECK_THAT(scratch.read("page.html"), contains("<h1>renamed</h1>"));

  const auto before = scratch.files(".");
  for (const std::string out : {"renamed", "absent/"}) {
    const Outcome folder = scratch.run("fillsquare report renamed --force --out " + out);
    CHECK(folder.status == 2);
    CHECK_THAT(folder.err, contains("is a folder"));
  }
  CHECK((scratch.files(".") == before));
}

TEST_CASE("a report that cannot be finished leaves the earlier one", "[report]") {
  const Scratch scratch;
  REQUIRE(scratch.run(make_report_set).status == 0);
  REQUIRE(scratch.run("fillsquare report set --out page.html && mkdir empty").status == 0);
  scratch.write("junk/1.in", "no board\n");
  const auto before = scratch.files(".");
  const auto [line, cause] = GENERATE(table<std::string, std::string>(
      {{"ulimit -f 8; fillsquare report set", "too large"},
       {"fillsquare report absent", "absent"},
       {"fillsquare report empty", "empty"},
       {"fillsquare report junk", "junk holds no readable board"}}));
  const Outcome outcome = scratch.run(line + " --out page.html");
  CHECK(outcome.status == 2);
  CHECK_THAT(outcome.err, contains(cause));
  CHECK((scratch.files(".") == before));
}

TEST_CASE("report shows a faulty set, and says that it is faulty", "[report]") {
  const Scratch scratch;
  REQUIRE(scratch.run(make_report_set).status == 0);
  const Outcome outcome = scratch.run("cp set/001.out set/002.out; fillsquare report set --out -");
  CHECK(outcome.status == 0);
  CHECK_THAT(outcome.err, contains("the set has 1 fault; see fillsquare verify set"));
  CHECK_THAT(outcome.out, contains("<li>002: the answer in 002.out"));
}

TEST_CASE("a report never replaces a file of its own set", "[report]") {
  const Scratch scratch;
  scratch.run("fillsquare generate --count 3 --out set");
  const auto before = scratch.files("set");
  CHECK(scratch.run("fillsquare report set --out set/001.in --force").status == 2);
  CHECK(scratch.files("set") == before);
}

TEST_CASE("a report shows a recipe only if it gives that set", "[report]") {
  const auto [change, difference] = GENERATE(table<std::string, std::string>({
      {"cp other/012.in 013.in; cp other/012.out 013.out", "it does not give case 013"},
      {"cp other/012.* .", "it does not give case 012"},
      {"sed -i 's/\"seed\": 5/\"seed\": 6/' manifest.json", "it does not give case 001"},
      {"sed -i 's/random/no-such/' manifest.json", "'no-such' is not a family"},
  }));
  const Outcome outcome =
      Scratch().run(std::string(make_report_set) +
                    "; cd set; fillsquare generate --count 12 --size 3..6 --seed 9 --out other; " +
                    change + "; rm -r other; fillsquare report . --out -");
  CHECK_THAT(outcome.out,
             contains("does not reproduce this set: " + difference) && !contains("id=\"command\""));
}

TEST_CASE("a folder of shards has the recipe of the whole, in whatever order", "[report]") {
  const Outcome outcome = Scratch().run(
      "for i in 1 2; do fillsquare generate --count 9 --seed 1 --shard $i/2 --out set/$((3 - i)); "
      "done; fillsquare report set --out -");
  CHECK(reproducing_lines(outcome.out) == "fillsquare generate --count 9 --size 3..15 --seed 1");
}

}  // namespace fillsquare::test
