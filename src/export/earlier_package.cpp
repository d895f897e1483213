#include "export/earlier_package.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>
#include <sstream>

#include "support/words.hpp"
#include "text/read.hpp"

namespace fillsquare::packages {
namespace {

namespace fs = std::filesystem;

/// Whether a file has only those characters that the puzzle's inputs or answers have.
bool is_made_of(const fs::path& file, std::string_view characters) {
  if (fs::file_size(file) > max_text_bytes) return false;
  const std::string bytes = read_file(file);
  return bytes.find_first_not_of(characters) == bytes.npos &&
         bytes.find_first_of(".*X") != bytes.npos;
}

bool is_input_in(const Dialect& dialect, const fs::path& file) {
  try {
    return !dialect.is_own() &&
           !read_input(dialect, read_file(file, dialect.max_bytes()), "").boards.empty();
  } catch (const BadInput&) {
    return false;
  }
}

/// Whether these are the bytes of one of our programs, or of another file that no other problem
/// has.
bool is_our_work(std::string_view bytes) {
  return bytes.find("Boards and touch patterns of \"Fill the Square!\"") != bytes.npos ||
         bytes.find(signature) != bytes.npos;
}

/// Empty for a file that is absent, or larger than any that tells of a package.
std::string text_of(const fs::path& file) {
  std::error_code absent;
  return fs::file_size(file, absent) > max_statement_bytes ? ""
                                                           : read_file(file, max_statement_bytes);
}

/// Whether `path` is a picture beside the place of a statement in TeX or Markdown.
bool is_picture_for(const Format& format, const fs::path& path) {
  constexpr std::array<std::string_view, 5> extensions = {"png", "jpg", "jpeg", "svg", "pdf"};
  const fs::path statement =
      format.place_of(format.statements[0].empty() ? StatementKind::markdown : StatementKind::tex);
  return !statement.empty() && statement.parent_path() == path.parent_path() &&
         std::ranges::count(extensions, letters_and_digits(path.extension().native())) > 0;
}

/// Every path but the tests' that a package of the format can have, whatever its options.
std::set<std::string> possible_files(const Format& format) {
  std::set<std::string> paths;
  const std::vector<Subtask> subtasks = {{{1}, 1}};
  for (const Details& details :
       {Details{}, Details{.subtasks = subtasks},
        Details{.statements = {{StatementKind::tex, ""}}, .subtasks = subtasks},
        Details{.statements = {{StatementKind::markdown, ""}}, .subtasks = subtasks}}) {
    for (const auto& [path, bytes] : example_files(format, details)) {
      if (!test_named_by(format.tests.input, path) && !test_named_by(format.tests.answer, path))
        paths.insert(path);
    }
  }
  return paths;
}

/// What a folder's files would be in a package of one format.
struct Match {
  const Format* format = nullptr;
  std::set<std::string> files = {};
  /// By the part of their names that both files share.
  std::set<std::string> tests = {};
  bool is_ours = false;
};

Match match(const fs::path& folder, const std::set<std::string>& paths, const Format& format,
            const Dialect& dialect) {
  const std::set<std::string> possible = possible_files(format);
  Match found{&format};
  bool& is_ours = found.is_ours;
  for (const std::string& path : paths) {
    if (!possible.contains(in_first_group(path))) continue;
    // A handout names its statements, so that the source of a PDF is not taken for one.
    if (format.names_cases() && path.starts_with("statement.") &&
        text_of(folder / "README.txt").find(path) == std::string::npos)
      continue;
    found.files.insert(path);
    is_ours = is_ours || is_our_work(text_of(folder / path));
    if (!path.ends_with(verdicts_file)) continue;
    std::istringstream lines(text_of(folder / path));
    for (std::string file, rest; lines >> file && std::getline(lines, rest);) {
      if (const std::string listed = fs::path(path).replace_filename(file); paths.contains(listed))
        found.files.insert(listed);
    }
  }
  for (const std::string& path : paths) {
    const auto test = test_named_by(format.tests.input, path);
    if (!test || !(is_ours || is_made_of(folder / path, "0123456789.*\r\n") ||
                   is_input_in(dialect, folder / path)))
      continue;
    found.tests.insert(*test);
    found.files.insert(path);
  }
  for (const std::string& path : paths) {
    const auto test = test_named_by(format.tests.answer, path);
    if (!test) continue;
    if (((is_ours || !dialect.is_own()) && found.tests.contains(*test)) ||
        is_made_of(folder / path, ".X\r\n"))
      found.files.insert(path);
  }
  return found;
}

}  // namespace

// A package has no list of its files, so a folder is taken for one of the format that accounts for
// the most of them.
Occupant package_at(const fs::path& place, const Format& wanted, const Dialect& dialect) {
  if (!fs::is_directory(place))
    return {.loss = "a file of " + counted(fs::file_size(place), "byte")};
  std::set<std::string> paths;
  std::set<std::string> links;
  for_each_entry(place, [&](const std::string& path, fs::file_type type) {
    std::error_code dangling;
    if (type == fs::file_type::unknown && fs::is_regular_file(place / path, dangling) &&
        is_within(fs::canonical(place / path), place))
      links.insert(path);
    if (type == fs::file_type::regular || links.contains(path)) paths.insert(path);
    return paths.size() - links.size() < 2 * max_tests + 10'000;
  });
  Match best;
  for (const Format& format : formats()) {
    Match found = match(place, paths, format, dialect);
    // Tests alone could be anybody's.
    const bool tests_suffice = &format == &wanted && example_files(format, {}).size() == 2;
    if (!found.tests.empty() && (found.is_ours || tests_suffice) &&
        found.files.size() > best.files.size())
      best = std::move(found);
  }
  if (best.format == nullptr) return {};
  for (const std::string_view pattern : best.format->built_files) {
    if (pattern.empty()) continue;
    const std::string built = fmt::format(fmt::runtime(pattern), place.filename().native());
    best.files.insert(built);
    if (fs::is_symlink(place / built)) links.insert(built);
  }
  const auto fate = [best, links, &wanted](const std::string& path) {
    if (best.files.contains(path))
      return links.contains(path) ? Fate::replaced_link : Fate::replaced;
    if (path == wanted.place_of(StatementKind::pdf)) return Fate::replaced;
    // The setter's PDF and pictures cannot be made again.
    const auto has_it_there = [&](const Format& format) {
      return path == format.place_of(StatementKind::pdf);
    };
    return std::ranges::any_of(formats(), has_it_there) || is_picture_for(wanted, path)
               ? Fate::kept
               : Fate::foreign;
  };
  return {fate, fmt::format("its {} package of {}, with any edits and added tests",
                            best.format->name, counted(best.tests.size(), "test"))};
}

}  // namespace fillsquare::packages
