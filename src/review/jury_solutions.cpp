#include "review/jury_solutions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "grade/class.hpp"
#include "support/words.hpp"

namespace fillsquare {
namespace {

/// A name such as a.py.txt is no note, but a source that an editor has saved as text.
bool is_note(const std::filesystem::path& name) {
  return name.extension() == ".md" || (name.extension() == ".txt" && !name.stem().has_extension());
}

/// Whether it is what building, editing or trying a solution leaves beside it. A source in a
/// language that we do not know is no such thing, and must not be passed over.
bool is_leftover(const Store& store, const std::string& path) {
  constexpr std::array<std::string_view, 19> extensions = {
      ".out", ".exe", ".o",    ".obj", ".class", ".jar", ".pyc", ".ppu", ".hi",  ".gch",
      ".pdb", ".bak", ".orig", ".swp", ".tmp",   ".log", ".in",  ".ans", ".dsym"};
  const std::string extension = lower_case(std::filesystem::path(path).extension());
  if (path.ends_with('~') || path.ends_with('#') || std::ranges::count(extensions, extension) > 0)
    return true;
  if (store.has_folder(path) || has_archive_name(path)) return false;
  try {
    // A compiled program has NUL bytes near its start, or often no extension.
    const std::string start = store.read_start(path.c_str(), 1024);
    return start.find('\0') != start.npos || (extension.empty() && !start.starts_with("#!"));
  } catch (const BadInput&) {
    return false;
  }
}

}  // namespace

JurySolutions read_jury_solutions(const std::shared_ptr<Store>& store,
                                  std::shared_ptr<const SourceRules> reading) {
  JurySolutions solutions = {std::move(reading)};
  const SourceRules& rules = *solutions.reading;
  Class found = read_class(store, rules, {.site = Site::none});
  // Either way it is no folder of a verdict, which is reported below.
  if (found.doubt) found = read_class(store, rules, {.folder = ""});
  for (Submission& submission : found.submissions) {
    const std::string& name = submission.student.name;
    const std::string path = found.folder + name;
    const std::string place = shown(store->name() / path);
    const bool is_beside_folders = submission.expectation == nullptr &&
                                   !may_be_work({path, store->has_folder(path), name}, rules);
    if (is_note(name) || is_beside_folders) continue;
    if (submission.programs.empty() && is_leftover(*store, path)) {
      solutions.passed_over.push_back(place);
    } else if (submission.expectation == nullptr) {
      throw Error(fmt::format("{} has no expected verdict; {}", place, solutions_layout));
    } else if (submission.programs.empty()) {
      throw Error(fmt::format(
          "{} {}; move it out of {}, as each solution is a program that can be run here", place,
          submission.problem.empty() ? "holds no source in a known language" : submission.problem,
          shown(store->name())));
    } else {
      solutions.all.push_back(std::move(submission));
    }
  }
  solutions.places = store->real_places();
  return solutions;
}

}  // namespace fillsquare
