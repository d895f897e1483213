// The examples of the manual are run, and must print what the manual shows.
//
// An example is a `console` block, in which each command starts with "$ ". Those of one page share
// a folder, which starts with copies of corpus/ and tools/. A line "..." stands for any lines.
#include <regex>
#include <span>

#include "harness/arena.hpp"
#include "harness/catch.hpp"
#include "support/files.hpp"

namespace fillsquare::test {
namespace {

struct ManualExample {
  std::string command;
  std::string shown = {};
};

std::vector<ManualExample> examples_in(const std::string& page) {
  std::vector<ManualExample> examples;
  std::istringstream lines(page);
  bool is_in_block = false;
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("```")) {
      is_in_block = line == "```console";
    } else if (is_in_block && line.starts_with("$ ")) {
      examples.push_back({line.substr(2)});
    } else if (is_in_block) {
      examples.at(examples.size() - 1).shown += line + "\n";
    }
  }
  return examples;
}

/// The lines of an output, without the times and amounts of memory, which differ from run to run.
std::vector<std::string> lasting_lines(const std::string& output) {
  static const std::regex measured(R"( *\d+(\.\d+)? (m?s|[KMG]iB)\b)");
  std::vector<std::string> lines;
  std::istringstream stream(std::regex_replace(output, measured, " MEASURED"));
  for (std::string line; std::getline(stream, line);)
    lines.push_back(line.substr(0, line.find_last_not_of(' ') + 1));
  return lines;
}

bool shows(std::span<const std::string> shown, std::span<const std::string> printed) {
  if (shown.empty()) return printed.empty();
  if (shown[0] == "..." && shows(shown.subspan(1), printed)) return true;
  if (printed.empty()) return false;
  if (shown[0] == "...") return shows(shown, printed.subspan(1));
  return shown[0] == printed[0] && shows(shown.subspan(1), printed.subspan(1));
}

/// Where the manual shows a seed that was drawn, the command gets that one again.
std::string repeatable(const ManualExample& example) {
  std::smatch drawn;
  if (!std::regex_search(example.shown, drawn, std::regex(R"(seed (\d{12,}))")) ||
      example.command.find("--seed") != std::string::npos)
    return example.command;
  return example.command + " --seed " + drawn.str(1);
}

std::vector<std::string> pages_with_examples() {
  // These describe the project or list words, and have no job to show.
  const std::set<std::string> others = {"architecture.md", "glossary.md", "install.md",
                                        "library.md",      "method.md",   "performance.md"};
  std::vector<std::string> pages = {"README.md"};
  for (const auto& entry : std::filesystem::directory_iterator(source_path("docs"))) {
    const std::string name = entry.path().filename();
    if (name.ends_with(".md") && !others.contains(name)) pages.push_back("docs/" + name);
  }
  std::ranges::sort(pages);
  return pages;
}

}  // namespace

TEST_CASE("an example of the manual may leave lines out, but shows none that differs", "[manual]") {
  const auto fits = [](const std::string& shown, const std::string& printed) {
    return shows(lasting_lines(shown), lasting_lines(printed));
  };
  CHECK(fits("a\n...\nd  0.1 s\n", "a\nb\nc\nd 12.5 s\n"));
  CHECK(fits("...\na\n", "a\n"));
  CHECK_FALSE(fits("a\n...\nd\n", "a\nd\ne\n"));
  CHECK_FALSE(fits("a\n", "a\nb\n"));
  CHECK_FALSE(fits("12 cases\n", "13 cases\n"));
}

TEST_CASE("each page of the manual shows what its commands print", "[manual]") {
  const std::string page = GENERATE(from_range(pages_with_examples()));
  DYNAMIC_SECTION(page) {
    const Arena arena;
    if (!arena.has_tool("python3") || !arena.has_tool("pandoc")) return;
    const std::vector<ManualExample> examples = examples_in(read_file(source_path(page)));
    CHECK_FALSE(examples.empty());
    for (const std::string folder : {"corpus", "tools"})
      REQUIRE(arena.run("cp -r " + shell_word(source_path(folder).native()) + " .").status == 0);
    for (const ManualExample& example : examples) {
      const std::string printed = arena.play("exec 2>&1; " + repeatable(example)).out;
      INFO("$ " << example.command << "\nThe page shows:\n"
                << example.shown << "It prints:\n"
                << printed);
      CHECK(shows(lasting_lines(example.shown), lasting_lines(printed)));
    }
  }
}

}  // namespace fillsquare::test
