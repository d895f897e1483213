// Sets in a zip or in JSON Lines, mostly through the real program.
#include <fmt/format.h>

#include "external/zip.hpp"
#include "harness/catch.hpp"
#include "harness/sets.hpp"
#include "sets/test_set.hpp"

namespace fillsquare::test {
namespace {

using ZipFiles = std::map<std::string, std::string>;

/// One recipe of six cases, as the folder `set`, as `set.zip` and as `set.jsonl`.
void write_forms(const Scratch& scratch) {
  const std::string generate = "fillsquare generate --seed 1 --size 4,5 --count 6 --out ";
  REQUIRE(scratch.run(generate + "set && " + generate + "- >set.jsonl").status == 0);
  write_zip(scratch / "set.zip", "", scratch.files("set"), "set.zip");
}

void check_outcome(const Scratch& scratch, const std::string& line, int status,
                   const std::string& part) {
  INFO(line);
  const Outcome outcome = scratch.run(line);
  CHECK(outcome.status == status);
  CHECK_THAT(outcome.out + outcome.err, contains(part));
}

/// `line` ends in a `verify` that must find just what it finds in the folder.
void check_like_folder(const Scratch& scratch, const std::string& line) {
  INFO(line);
  const Outcome outcome = scratch.run(line + " --json");
  CHECK(outcome.status == 0);
  CHECK(outcome.out == scratch.run("fillsquare verify set --json").out);
}

}  // namespace

TEST_CASE("every command reads a zip and a stream, from a file or a pipe", "[stores]") {
  const Scratch scratch;
  write_forms(scratch);
  const std::string file = GENERATE("set.zip", "set.jsonl");
  check_like_folder(scratch, "fillsquare verify " + file);
  check_like_folder(scratch, "fillsquare verify - <" + file);
  const std::string piped = fmt::format("cat {} | fillsquare ", file);
  check_like_folder(scratch, piped + "verify -");
  scratch.run("mkdir got; cp set/*.out got");
  write_zip(scratch / "got.zip", "", scratch.files("got"), "");
  check_outcome(scratch, piped + "check - got", 0, "6 cases: 6 AC");
  check_outcome(scratch, piped + "check set -", 2, "the jury's");
  check_outcome(scratch, fmt::format("cat got.zip | fillsquare check <(cat {}) -", file), 0,
                "6 cases: 6 AC");
  check_outcome(scratch, piped + "judge - -- fillsquare solve", 0, "6 cases: 6 AC");
  check_outcome(scratch, piped + "report - --out page.html", 0, "6 cases");
  scratch.run(piped +
              "export - --format flat --out a; fillsquare export set --format flat --out b");
  CHECK(scratch.files("a") == scratch.files("b"));
  for (std::size_t index = 0; index < 6; ++index) {
    CHECK(open_set(scratch / file)->record(index) == open_set(scratch / "set")->record(index));
  }
}

TEST_CASE("the zip or stream that is read is never replaced", "[stores]") {
  const Scratch scratch;
  write_forms(scratch);
  const std::string file = GENERATE("set.zip", "set.jsonl");
  const std::string before = scratch.read(file);
  for (const std::string& source : {file, "- <" + file}) {
    for (const char* const command : {"report", "export --format codingame"}) {
      check_outcome(scratch,
                    fmt::format("fillsquare {} {} --force --out {}", command, source, file), 2,
                    "overlaps");
    }
  }
  CHECK(scratch.read(file) == before);
}

TEST_CASE("a stream reads the same however it was saved", "[stores]") {
  const Scratch scratch;
  write_forms(scratch);
  const std::string clean = scratch.read("set.jsonl");
  const std::string crlf = scratch.run(R"(sed 's/$/\r/' set.jsonl)").out;
  // The last two are longer than the start that is read to tell what a file holds.
  const std::string padded = clean + std::string(600'000, ' ') + '\n' + std::string(600'000, ' ');
  const std::string late = std::string(600'000, ' ') + '\n' + clean;
  for (const std::string& text : {"\xEF\xBB\xBF" + crlf, as_utf16(crlf), as_utf16(clean, true),
                                  "\n \r\n" + clean + "\n\t\n", clean.substr(0, clean.size() - 1),
                                  scratch.run("tac set.jsonl").out, padded, as_utf16(late)}) {
    scratch.write("saved", text);
    check_like_folder(scratch, "fillsquare verify saved");
    check_like_folder(scratch, "cat saved | fillsquare verify -");
  }
}

TEST_CASE("a stream's faults are named with their lines", "[stores]") {
  const Scratch scratch;
  write_forms(scratch);
  const std::vector<std::tuple<std::string, int, std::string>> changes = {
      {"head -c -9", 1, "bad:6: the stream ends within this line"},
      {"sed '2s/}$//'", 1, "bad:2: not a whole JSON object"},
      {R"(sed -E '2s/"touches":[0-9]+/"touches":99/')", 1,
       "002  FAULT  its record gives touches 99"},
      {R"(sed -E '2s/"margin":[0-9]+/"margin":99/')", 1, "002  FAULT  its record gives margin 99"},
      {R"(tr '\n' '\r')", 1,
       "bad:1: not a whole JSON object in UTF-8, on one line that ends in LF"},
      {"sed 2s/family/kind/", 1, "bad:2: not a record with"},
      {"sed 2s/name/id/", 1, "bad:2: \"name\" needs a string"},
      {"sed 2s,002,../2,", 1, "bad:2: '../2' cannot name a case"},
      {"sed 2s/002/001/", 1, "001  FAULT  bad:2: line 1 has the name '001' too; keep one\n"},
      {"sed 2s/output/answer/", 1, "the answer file for 002.in is missing"},
      {"sed 2s/put//g", 1, R"(bad:2: neither "input" nor "output")"},
      {"head -n 0", 1, "bad holds no cases"},
      {"sed '1s/^/[/'", 2, "bad is not a folder, a zip or JSON Lines"},
      {"(cat; seq 1001)", 2, "too many faults"},
      {"(cat; head -c 2M /dev/zero)", 2, "bad:7: a line is larger than the limit of 1 MiB"},
      {R"(sed -E 's/"size.*"input/"input/; s,"00,"a/,')", 0, "6 cases: 6 OK"},
  };
  for (const auto& [change, status, message] : changes) {
    check_outcome(scratch, change + " <set.jsonl >bad; fillsquare verify bad", status, message);
  }
  check_outcome(scratch, "cat set.jsonl | TMPDIR=absent fillsquare verify -", 0, "is sound");
}

TEST_CASE("a zip reads the same however it was packed", "[stores]") {
  const Scratch scratch;
  write_forms(scratch);
  const std::string prefix = GENERATE("lights/", "lights\\", "./", "../", "/");
  ZipFiles files = {{"__MACOSX/lights/._001.in", "junk"}, {".DS_Store", ""}};
  for (const auto& [path, bytes] : scratch.files("set")) files[prefix + path] = bytes;
  write_zip(scratch / "packed", "", files, "packed");
  check_like_folder(scratch, "fillsquare verify packed");
  CHECK(open_set(scratch / "packed")->recipe() == open_set(scratch / "set")->recipe());
}

TEST_CASE("DMOJ's archive is read where the set has no other cases", "[stores]") {
  const Scratch scratch;
  write_forms(scratch);
  write_zip(scratch / "outer.zip", "p/", {{"init.yml", ""}, {"data.zip", scratch.read("set.zip")}},
            "");
  check_like_folder(scratch, "fillsquare verify outer.zip");
  check_like_folder(scratch, "mkdir p; touch p/init.yml; cp set.zip p; fillsquare verify p");
  check_outcome(scratch, "fillsquare report p --force --out p/set.zip", 2, "overlaps");
  check_outcome(scratch, "cp set/001.* p; fillsquare verify p", 0, "1 case: 1 OK");
}

TEST_CASE("links in a zip are followed, and never out of it", "[stores]") {
  const Scratch scratch;
  if (!scratch.has_tool("zip")) return;
  write_pair(scratch, "p/a/1.in", "p/a/1.ans", 1);
  scratch.run("mkdir p/b; ln -s ../a/1.in ../a/1.ans p/b; ln -s .. p/b/up; ln -s a p/c");
  check_outcome(scratch, "zip -qry p.zip p; fillsquare verify p.zip", 0, "2 cases: 2 OK");
  for (const std::string target : {"$PWD/p/a/1.in", "../../../p/a/1.in", "1.in"}) {
    check_outcome(scratch,
                  "rm p.zip p/b/1.in; ln -s " + target +
                      " p/b/1.in; zip -qry p.zip p; fillsquare verify p.zip",
                  1, "cannot read p.zip/p/b/1.in: it leads to no file in the archive");
  }
  check_outcome(scratch, "zip -qr -P word locked.zip p/a; fillsquare verify locked.zip", 2,
                "in locked.zip: it is encrypted");
}

TEST_CASE("a damaged or oversized zip is refused", "[stores]") {
  const Scratch scratch;
  write_forms(scratch);
  const std::string clean = scratch.read("set.zip");
  const auto changed = [&](std::string_view mark, std::size_t offset, std::string_view bytes) {
    return std::string(clean).replace(clean.find(mark) + offset, bytes.size(), bytes);
  };
  std::string crowded = clean;
  for (std::size_t i = 0; i < max_archive_entries; ++i) crowded += "PK\1\2";
  const std::vector<std::pair<std::string, std::string>> refusals = {
      {clean.substr(0, clean.size() - 30), "cannot read bad: the zip is damaged or cut short"},
      {changed(scratch.read("set/001.in"), 0, "9"),
       "cannot read 001.in in bad: the zip is damaged"},
      {changed("PK\1\2", 10, "\x09"), "001.in in bad: its compression is not supported"},
      {changed("PK\1\2", 27, "\x7F"), "its files are larger than the limit of 1024 MiB"},
      {crowded, "more than the limit of 500000 entries"},
  };
  for (const auto& [bytes, message] : refusals) {
    scratch.write("bad", bytes);
    check_outcome(scratch, "fillsquare verify bad", 2, message);
    CHECK_THROWS_AS(open_archive("bad", bytes), BadInput);
  }
  CHECK_THROWS_AS(open_archive("empty", ""), BadInput);
  check_outcome(scratch, "touch empty.zip; fillsquare check set empty.zip", 2, "zip is damaged");
  check_outcome(scratch, "truncate -s 2G set.zip; fillsquare verify set.zip", 2,
                "larger than the limit of 256 MiB");
  ZipFiles twice = scratch.files("set");
  twice["./001.in"] = twice["002.in"];
  write_zip(scratch / "twice", "", twice, "");
  check_outcome(scratch, "fillsquare verify twice", 1,
                "twice/001.in: the archive has that name twice");
}

TEST_CASE("a corpus's own lists are not taken for a set", "[stores]") {
  const Scratch scratch;
  write_forms(scratch);
  for (const std::string file : {"manifest.json", "cases.jsonl"}) {
    check_outcome(scratch, "fillsquare verify set/" + file, 2, "give its folder");
  }
  check_outcome(scratch, "cp set.jsonl cases.jsonl; fillsquare verify cases.jsonl", 0, "is sound");
}

TEST_CASE("a package with two markers has its test folders named once", "[stores]") {
  const Scratch scratch;
  write_forms(scratch);
  check_outcome(scratch,
                "fillsquare export set --format domjudge --out p.zip && fillsquare verify p.zip", 0,
                "tests are in data/sample, data/secret.\n");
}

}  // namespace fillsquare::test
