// `verify`, `report` and `export` say the same of anything, and what they advise makes it ready.
#include "external/regex.hpp"
#include "round/round_bench.hpp"

namespace fillsquare::test {
namespace {

struct Subject {
  std::string name;
  /// Shell lines that make it, in a folder that has the tiny round `r`.
  std::string set_up;
  std::string path;
  /// What each of the three commands is given.
  std::string flags = {};
};

using Lines = std::vector<std::string>;

Lines advised_in_text(const std::string& text) {
  Lines commands;
  for (Matches line("(?m)^  (?<command>fillsquare .*)", text); line.next();)
    commands.emplace_back(line.text("command"));
  return commands;
}

Lines advised_on_page(const std::string& page) {
  const std::size_t start = page.find(R"(<section id="advice">)");
  if (start == page.npos) return {};
  const std::string section = page.substr(start, page.find("</section>", start) - start);
  Lines commands;
  for (Matches line(R"((?m)(?:<pre>|^)(?<command>fillsquare [^<&\n]*[^<&\n ]))", section);
       line.next();)
    commands.emplace_back(line.text("command"));
  return commands;
}

/// Returns the commands that all three advise.
Lines agreed_advice(const RoundBench& bench, const std::string& path, const std::string& flags) {
  const std::string subject = path + " " + flags;
  const Outcome verified = bench.play("fillsquare verify --require-strong " + subject);
  const std::string page = bench.passes("fillsquare report --out - " + subject);
  const Outcome exported =
      bench.play("fillsquare export --format flat --out made.zip --force " + subject);
  INFO(verified.out << verified.err << exported.out << exported.err);
  Lines commands = advised_in_text(verified.out);
  CHECK(advised_on_page(page) == commands);
  CHECK(advised_in_text(exported.out) == commands);

  const bool is_ready = verified.status == 0;
  const bool is_sound = verified.out.find(" is sound: ") != std::string::npos;
  CHECK(commands.empty() == is_ready);
  CHECK((page.find(R"(class="bad")") == page.npos) == is_ready);
  CHECK((page.find("No faults") != page.npos) == is_sound);
  if (is_ready) CHECK(exported.status == 0);
  if (!is_sound) CHECK(exported.status == 1);
  for (const char* const words : {"is not ready", "is ready"})
    CHECK((page.find(words) != page.npos) == (verified.out.find(words) != std::string::npos));
  CHECK(((exported.out + exported.err).find("is not ready") != std::string::npos) ==
        (verified.out.find("is not ready") != std::string::npos && is_sound));
  return commands;
}

}  // namespace

TEST_CASE("verify, report and export agree, and their advice makes anything ready", "[review]") {
  const std::string foreign = "mkdir s; cp r/tests/*.in r/tests/*.out s; ";
  const std::string fliptile =
      "fillsquare generate --seed 1 --count 6 --size 1..2x1..2 --dialect poj3279 --out s; "
      "rm s/manifest.json s/cases.jsonl; ";
  const Subject subject = GENERATE_COPY(values<Subject>({
      {"a weak round", "", "r"},
      {"a widened round", "fillsquare update r; echo 'sizes = \"1..3\"' > r/round.toml", "r"},
      {"a narrowed round", "echo 'subtasks = [\"2:100\"]' > r/round.toml", "r"},
      {"an empty subtask", R"(echo 'subtasks = ["1..2:50", "3:50"]' > r/round.toml)", "r"},
      {"a faulty round", ": > r/tests/003.out; rm r/tests/001.in", "r"},
      {"a round in another dialect", "echo 'dialect = \"poj1681\"' > r/round.toml", "r"},
      {"a round under flags", "", "r", "--subtask 1:50 --subtask 1..3:50"},
      {"a round of someone else's tests", "rm r/tests/manifest.json r/tests/cases.jsonl", "r"},
      {"a weak corpus", "mv r/tests s", "s", "--size 1..3"},
      {"a faulty corpus", "mv r/tests s; : > s/003.out", "s", "--size 1..2"},
      {"a corpus with subtasks", "mv r/tests s", "s", "--subtask 1:50 --subtask 1..2:50"},
      {"a corpus to translate", "mv r/tests s", "s", "--dialect poj1681 --size 1..3"},
      {"someone else's set", foreign + "rm s/002.out", "s", "--size 1..2"},
      {"someone else's set to translate", foreign, "s", "--dialect poj1681 --size 1..2"},
      {"someone else's Fliptile set", fliptile, "s", "--dialect poj3279 --size 1..2x1..2"},
      {"a zip", "(cd r; zip -qr ../s.zip tests)", "s.zip", "--size 1..2"},
      {"a stream with a gap",
       "fillsquare generate --seed 1 --size 2 --count 5 --out - | sed 3d > s.jsonl", "s.jsonl",
       "--size 2"},
  }));
  INFO(subject.name);
  const RoundBench bench;
  bench.passes("set -e; :; " + subject.set_up);
  std::string path = subject.path;

  const Lines commands = agreed_advice(bench, path, subject.flags);
  REQUIRE_FALSE(commands.empty());
  for (const std::string& command : commands) {
    bench.passes(command);
    if (Matches out(R"(^fillsquare repair .* --out (?<path>\S+))", command); out.next())
      path = out.text("path");
  }
  CHECK(agreed_advice(bench, path, subject.flags).empty());
}

}  // namespace fillsquare::test
