#include "grade/private_paths.hpp"

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "external/regex.hpp"
#include "support/words.hpp"

namespace fillsquare {
namespace {

namespace fs = std::filesystem;

/// In a message, a path ends at white space or punctuation.
const std::string name_in_path = R"([^\s/"'`:,()<>]+)";
/// A path does not start within a word, nor within another path.
const std::string not_within_word = R"((?<![\w./-]))";

std::string last_name(std::string_view path) {
  return std::string(path.substr(path.rfind('/') + 1));
}

std::string without_folder(const std::string& text, const fs::path& folder) {
  const std::string name = shown(folder.has_filename() ? folder : folder.parent_path());
  if (name.empty() || name == "/") return text;
  // A relative name with nothing after it may be an ordinary word.
  const std::string pattern = not_within_word + Matches::literal(name) + "(?<rest>(/" +
                              name_in_path + (folder.is_absolute() ? R"()*)(?![\w-]))" : ")+)");
  return replace_matches(pattern, text, [](const Matches& match) {
    return match.text("rest").empty() ? "..." : last_name(match.text("rest"));
  });
}

}  // namespace

std::string without_paths(std::string text, std::span<const fs::path> folders) {
  std::vector<fs::path> known(folders.begin(), folders.end());
  for (const char* const variable : {"HOME", "XDG_CACHE_HOME", "TMPDIR"}) {
    if (const char* const value = std::getenv(variable)) known.emplace_back(value);
  }
  // The longest go first, since a shorter one that lies above would cut them at a space.
  std::ranges::sort(known, std::greater(),
                    [](const fs::path& each) { return each.native().size(); });
  for (const fs::path& folder : known) text = without_folder(text, folder);

  const std::string absolute = R"((?:(?<=file://)|)" + not_within_word + ")(?<top>/" +
                               name_in_path + ")(/" + name_in_path + ")+";
  return replace_matches(absolute, text, [](const Matches& match) {
    // Source code has slashes too, so only what starts at a real folder counts as a path.
    std::error_code ignored;
    return fs::is_directory(match.text("top"), ignored) ? last_name(match.text())
                                                        : std::string(match.text());
  });
}

}  // namespace fillsquare
