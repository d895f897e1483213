#include "cli/options/command.hpp"

#include <set>

#include "cli/terminal/console.hpp"
#include "harness/catch.hpp"
#include "harness/shell.hpp"
#include "support/words.hpp"

namespace fillsquare::test {
namespace {

/// The flags in the part of `text` from `start` to the next `end`.
std::set<std::string> flags_in(const std::string& text, const std::string& start,
                               const std::string& end) {
  const std::size_t first = text.find(start);
  REQUIRE(first != std::string::npos);
  const std::string part = text.substr(first, text.find(end, first + start.size()) - first);
  std::set<std::string> flags;
  for (std::size_t at = 0; (at = part.find("--", at)) != std::string::npos; at += 2) {
    flags.insert(part.substr(at, part.find_first_not_of("abcdefghijklmnopqrstuvwxyz-", at) - at));
  }
  for (const char* const everywhere : {"--", "--help", "--quiet"}) flags.erase(everywhere);
  return flags;
}

}  // namespace

TEST_CASE("help, man page, completions and the manual give each command just its own flags",
          "[help]") {
  const Scratch scratch;
  // Each is cut down to the names of commands and options, without what is said about them.
  const std::string man =
      scratch.run(R"(fillsquare --man | sed 's/\\-/-/g' | sed -n '/^\.SS/{p;n;p}; /^\.B$/{n;p}')")
          .out;
  const std::string zsh = scratch.run(R"(fillsquare --completion zsh | sed 's/\[.*\]//')").out;
  const std::string manual =
      scratch
          .run(
              "sed -n '/^```/,/^```/p' " + shell_word(source_path("docs/commands.md").native()) +
              R"( | sed 's/\[LIMITS\]/--time-limit --memory-limit --jobs/; s/SOLVER$/--language [SOURCES] --sandbox --no-sandbox/')"
              R"( | sed 's/\[SOURCES\]/--languages --main --zip-encoding/')"
              R"( | sed 's/\[TEXT\]/--dialect --boards-per-test/')"
              R"( | awk '/^[^ ]/ && $2 != last { print "@" $2; last = $2 } 1')")
          .out;
  for (const cli::Command& command : cli::all_commands()) {
    const std::string& name = command.name;
    INFO(name);
    std::set<std::string> flags;
    for (const cli::Option& option : command.options) {
      if (!option.is_positional() && option.name != "--quiet") flags.insert(option.name);
    }
    const Outcome help = scratch.run("fillsquare " + name + " --help");
    CHECK(help.status == 0);
    CHECK(help.out.ends_with(command.examples.back().line + "\n"));
    CHECK(flags_in(scratch.run("grep -o '^  --[a-z-]*'", help.out).out, "  ", "@") == flags);
    const Outcome bash =
        scratch.run("eval \"$(fillsquare --completion bash)\"; COMP_WORDS=(fillsquare " + name +
                    " --); COMP_CWORD=2; _fillsquare; echo \"@ ${COMPREPLY[@]}\"");
    CHECK(flags_in(bash.out, "@", "\n") == flags);
    CHECK(flags_in(man, "fillsquare " + name, ".SS") == flags);
    CHECK(flags_in(zsh, "  " + name + ") ", ";;") == flags);
    CHECK(flags_in(manual, "@" + name, "@") == flags);
  }
}

TEST_CASE("bash completes commands and choices", "[help]") {
  const std::string line =
      "eval \"$(fillsquare --completion bash)\"; "
      "try() { COMP_WORDS=(fillsquare \"$@\"); COMP_CWORD=$#; _fillsquare; echo ${COMPREPLY[@]}; "
      "}; "
      "try ge; try generate --family s; try --completion z; try generate --out x";
  CHECK(Scratch().run(line).out == "generate\nsparse symmetric\nzsh\n\n");
}

TEST_CASE("the version names the vector path, which can be forced", "[help]") {
  const Scratch scratch;
  CHECK_THAT(scratch.run("FILLSQUARE_SIMD=scalar fillsquare --version").out,
             contains("vector path: scalar"));
  CHECK(scratch.run("FILLSQUARE_SIMD=abacus fillsquare generate --out -").status == 2);
  CHECK(scratch.run("fillsquare").status == 2);
  CHECK_THAT(scratch.run("fillsquare genrate").err, contains("'genrate' is not a command"));
}

TEST_CASE("the progress line shows the rate and the time left", "[help]") {
  CHECK(cli::progress_line(250, 1000, 2) ==
        "[#####---------------]  25%  250/1000  125/s  6 s left");
  CHECK(cli::progress_line(0, 1000, 2) == "[--------------------]   0%  0/1000");
}

TEST_CASE("a newcomer's slips are met with what to type", "[cli]") {
  const Scratch scratch;
  CHECK(scratch.run("fillsquare help grade").out == scratch.run("fillsquare grade --help").out);
  CHECK_THAT(scratch.run("fillsquare generate --first --second").err, contains("--first --second"));
  CHECK_THAT(scratch.run("fillsquare judge mine.py").err, contains("the test set is missing"));
}

TEST_CASE("a mistyped command or dialect is met with the one that was meant", "[cli]") {
  const auto [typed, meant] = GENERATE(table<std::string, std::string>({
      {"strees", "stress"},
      {"solve --dialect 3279", "poj3279"},
      {"solve --dialect fliptile", "poj3279"},
      {"solve --dialect pjo1681", "poj1681"},
  }));
  const Outcome outcome = Scratch().run("fillsquare " + typed);
  CHECK(outcome.status == 2);
  CHECK_THAT(outcome.err, contains("id you mean " + meant + "?"));
}

TEST_CASE("the help of a command is short, and the long lists have their own", "[help]") {
  const Scratch scratch;
  for (const cli::Command& command : cli::all_commands()) {
    INFO(command.name);
    const std::string help = scratch.run("fillsquare " + command.name + " --help").out;
    CHECK(std::ranges::count(help, '\n') <= 50);
    CHECK_THAT(help, !contains("hackercup2011") && !contains("Kotlin"));
  }
  CHECK_THAT(scratch.run("fillsquare help dialects").out, contains("hackercup2011"));
  CHECK_THAT(scratch.run("fillsquare help languages").out, contains("Kotlin"));
}

}  // namespace fillsquare::test
