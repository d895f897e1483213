// The rules of docs/architecture.md, whose table of folders is the list of layers.
#include <algorithm>
#include <set>
#include <sstream>

#include "cli/options/command.hpp"
#include "harness/catch.hpp"
#include "harness/shell.hpp"
#include "support/files.hpp"
#include "support/words.hpp"

namespace fillsquare::test {
namespace {

namespace fs = std::filesystem;

/// What stands between `start` and `end` on each line of `file` that begins with `start`.
std::vector<std::string> marked_lines(const fs::path& file, const std::string& start, char end) {
  std::vector<std::string> found;
  std::istringstream lines(read_file(file));
  for (std::string line; std::getline(lines, line);) {
    const std::size_t stop = line.find(end, start.size());
    if (line.starts_with(start) && stop != std::string::npos) {
      found.push_back(line.substr(start.size(), stop - start.size()));
    }
  }
  return found;
}

std::vector<std::string> layers() {
  return marked_lines(source_path("docs/architecture.md"), "| `src/", '/');
}

}  // namespace

TEST_CASE("the manual lists just the folders that src has", "[support]") {
  std::set<std::string> folders;
  for (const auto& entry : fs::directory_iterator(source_path("src"))) {
    if (entry.is_directory()) folders.insert(entry.path().filename());
  }
  const std::vector<std::string> listed = layers();
  CHECK(folders == std::set(listed.begin(), listed.end()));
}

TEST_CASE("a folder of src includes only from those above it", "[support]") {
  std::set<std::string> allowed = {"fillsquare", "embedded"};
  int includes = 0;
  for (const std::string& layer : layers()) {
    allowed.insert(layer);
    for (const auto& file : fs::recursive_directory_iterator(source_path("src") / layer)) {
      if (file.is_directory()) continue;
      for (const std::string& folder : marked_lines(file.path(), "#include \"", '/')) {
        INFO(file.path() << " includes from " << folder);
        CHECK(allowed.contains(folder));
        ++includes;
      }
    }
  }
  CHECK(includes > 100);
}

TEST_CASE("every link in the manual leads to a file, and to a heading in it", "[support]") {
  std::vector<fs::path> pages = {source_path("README.md"), source_path("CHANGELOG.md")};
  for (const auto& entry : fs::directory_iterator(source_path("docs"))) {
    if (entry.path().extension() == ".md") pages.push_back(entry.path());
  }
  const auto has_heading = [](const fs::path& page, const std::string& anchor) {
    std::istringstream lines(read_file(page));
    for (std::string line; std::getline(lines, line);) {
      std::string name;
      for (const unsigned char letter : line.substr(line.find(' ') + 1)) {
        if (std::isalnum(letter) != 0) name += static_cast<char>(std::tolower(letter));
        if (letter == ' ' || letter == '-') name += '-';
      }
      if (line.starts_with('#') && name == anchor) return true;
    }
    return false;
  };
  int links = 0;
  for (const fs::path& page : pages) {
    const std::string text = read_file(page);
    for (std::size_t at = 0; (at = text.find("](", at)) != text.npos; ++links) {
      at += 2;
      const std::string link = text.substr(at, text.find(')', at) - at);
      if (std::ranges::count(text.substr(0, at), '`') % 2 == 1) continue;  // An example in code.
      const std::size_t mark = link.find('#');
      const fs::path target = mark == 0 ? page : page.parent_path() / link.substr(0, mark);
      CAPTURE(page, link);
      REQUIRE(fs::exists(target));
      if (mark != link.npos) CHECK(has_heading(target, link.substr(mark + 1)));
    }
  }
  CHECK(links > 50);
}

TEST_CASE("running programs needs nothing of the puzzle", "[support]") {
  const Outcome found = Scratch().run("grep -rniE 'board|#include \"(puzzle|text|solve|corpus)/' " +
                                      shell_word(source_path("src/process").native()));
  CHECK(found.status == 1);
  CHECK(found.out.empty());
}

TEST_CASE("no message outside the command line names one of its flags", "[support]") {
  std::string flags;
  for (const cli::Command& command : cli::all_commands()) {
    for (const cli::Option& option : command.options) {
      if (!option.is_positional()) flags += " -e '\".*" + option.name + "\\b.*\"'";
    }
  }
  const Outcome found = Scratch().run("grep -rn  --include='*.?pp' --exclude-dir=cli" + flags +
                                      " " + shell_word(source_path("src").native()));
  CHECK(found.status == 1);
  CHECK(found.out.empty());
}

}  // namespace fillsquare::test
