#include "export/package.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "embedded/package_files.hpp"
#include "statement/tex_symbols.hpp"
#include "support/words.hpp"

namespace fillsquare::packages {
namespace {

std::string test_path(std::string_view pattern, std::uint64_t number, std::size_t digits,
                      std::string_view group_folder, std::string_view name) {
  // Padded numbers have at least three digits, like the names of a corpus's cases.
  return fmt::format(fmt::runtime(pattern), number, std::max<std::size_t>(digits, 3), group_folder,
                     name);
}

/// The path and the text of each file of a solution, starting with its main file. The name is cut
/// to 100 bytes, and to the characters that Kattis takes: letters, digits and _, and after the
/// start also . and -. The solution gets a folder if it has several files, or if Java needs the
/// file to be named after its class. `copy` counts from 1, and tells solutions of one name apart.
std::vector<std::pair<std::string, std::string_view>> solution_files(const Source& source,
                                                                     int copy) {
  const std::filesystem::path name = source.name;
  std::string stem;
  for (const char letter : name.stem().native().substr(0, 100)) {
    const bool is_allowed = !letters_and_digits({&letter, 1}).empty() ||
                            (!stem.empty() && (letter == '-' || letter == '.'));
    if (is_allowed || letter == '_' || !stem.ends_with('_')) stem += is_allowed ? letter : '_';
  }
  if (letters_and_digits(stem).empty()) stem = "solution";
  if (copy > 1) stem += fmt::format("-{}", copy);
  if (!source.choices[0].empty()) {
    const SourceLayout layout = layout_of(source);
    std::vector<std::pair<std::string, std::string_view>> files;
    for (const auto& [path, text] : layout.texts)
      files.emplace(path == layout.compiled[0] ? files.begin() : files.end(), stem + '/' + path,
                    text);
    return files;
  }
  if (!source.language->java_names) {
    const Words& known = source.language->extensions;
    const std::string extension = name.extension();
    const bool is_usual = extension != ".c++" && std::ranges::count(known, extension) > 0;
    return {{stem + (is_usual ? extension : known[0]), source.text}};
  }
  const JavaNames names = java_names(source.text);
  std::string type = !names.public_class.empty()
                         ? names.public_class
                         : names.main_class.substr(names.main_class.rfind('.') + 1);
  std::ranges::replace(type, '/', '_');
  return {{type == stem ? stem + ".java" : fmt::format("{}/{}.java", stem, type), source.text}};
}

/// Makes the symbols in the package's TeX safe for pdflatex, and names the files at which it would
/// still stop.
void prepare_for_pdflatex(const Problem& problem, Package& package) {
  std::vector<std::string_view> unsettable;
  std::string all_text;
  for (auto& [path, bytes] : package.files) {
    if (!path.ends_with(".tex")) continue;
    bytes = with_tex_symbols(bytes);
    if (characters_beyond_pdflatex(bytes).empty()) continue;
    unsettable.push_back(path);
    all_text += bytes;
  }
  if (!unsettable.empty()) {
    package.missing.push_back({fmt::format(
        "fonts for more than the Latin script, such as {} in {}; pdflatex stops there unless the "
        "judge's preamble loads them",
        characters_beyond_pdflatex(all_text), unsettable.back())});
  }
  // The judge sets the samples from their files, in which no command can stand for a symbol.
  const auto is_tex = [](const auto& file) { return file.first.ends_with(".tex"); };
  std::string samples;
  for (const TestFiles& sample : problem.samples) samples += sample.input + sample.answer;
  const std::string symbols = characters_beyond_pdflatex(samples);
  if (!symbols.empty() && std::ranges::any_of(package.files, is_tex)) {
    package.missing.push_back({fmt::format(
        "fonts for {} in the sample; pdflatex stops there when the judge adds it to the statement",
        symbols)});
  }
}

/// Notes each subtask that has the same tests as an earlier one, and so gives its points away.
void note_idle_subtasks(const Problem& problem, Package& package) {
  const std::vector<Subtask>& subtasks = problem.subtasks;
  for (std::size_t i = 0; i < problem.groups.size(); ++i) {
    const SubtaskTests& group = problem.groups[i];
    const auto twin = static_cast<std::size_t>(
        std::ranges::find(problem.groups, group.tests, &SubtaskTests::tests) -
        problem.groups.begin());
    if (twin < i)
      package.notes.push_back({fmt::format("{} has the same tests as {}", subtask_name(subtasks, i),
                                           subtask_name(subtasks, twin))});
  }
}

/// Notes subtasks that the format cannot express, tests that are less than half as full as the
/// statement allows, and a sample that gives a case away.
void add_general_notes(const Format& format, const Problem& problem, Package& package) {
  if (!problem.groups.empty() && !format.has_subtasks) {
    package.missing.push_back({fmt::format("the subtasks, which {} cannot express", format.name)});
  }
  std::size_t fullest = 0;
  for (const TestFiles& test : problem.tests) fullest = std::max(fullest, test.boards.size());
  if (2 * fullest < problem.boards_per_test) {
    package.notes.push_back({fmt::format("a test may have {} boards, but the fullest has {}",
                                         problem.boards_per_test, fullest),
                             Key::boards_per_test, fmt::format("{} or less", fullest)});
  }
  if (problem.sample_is_secret)
    package.notes.push_back(
        {"the set has every board that is allowed, so the sample is among them"});
  for (const std::string& name : problem.repeated_samples) {
    package.notes.push_back(
        {fmt::format("the sample {} is also a secret test{}", printable(name),
                     format.audience == Audience::judge ? "" : ", and so is not shown")});
  }
}

void add_lost_details(const Format& format, const Details& details, Package& package) {
  const auto ask = [&](bool is_lost, std::string_view what) {
    if (is_lost)
      package.missing.push_back(
          {fmt::format("{}, for which {} has no place; enter it on the site", what, format.name)});
  };
  ask(!format.has_title && details.title != Details().title, "the title");
  ask(!format.has_author && !details.author.empty(), "the author");
  ask(!format.has_license && details.license != Details().license, "the licence");
}

}  // namespace

std::pair<std::string, std::string> Package::add_test(const TestNames& names, const TestFiles& test,
                                                      std::size_t index, std::size_t count,
                                                      std::string_view group_folder) {
  const auto add = [&](std::string_view pattern, const std::string& bytes) {
    std::string path = test_path(pattern, names.first_number + index, std::to_string(count).size(),
                                 group_folder, test.name);
    if (!path.empty()) files[path] = bytes;
    return path;
  };
  return {add(names.input, test.input), add(names.answer, test.answer)};
}

void Package::add_tests(const TestNames& names, std::span<const TestFiles> tests) {
  for (std::size_t i = 0; i < tests.size(); ++i) add_test(names, tests[i], i, tests.size());
}

void Package::add_only_tests(const TestNames& names, std::span<const TestFiles> tests) {
  add_tests(names, tests);
  missing.push_back(
      {"the statement with its samples, and the limits, which you enter on the site; the dmoj "
       "format has the statement in Markdown"});
  missing.push_back(
      {"a checker, without which the judge may refuse blank lines that we accept; if the site "
       "takes one of testlib's kind, as Luogu does, the dmoj format has it"});
}

std::vector<std::string> Package::add_solutions(const Problem& problem, std::string_view root,
                                                const FolderOf& folder_of) {
  has_solutions = true;
  std::vector<std::string> paths;
  std::set<std::string> taken;
  std::string list;
  bool is_needed = !problem.groups.empty();
  for (const ShippedSolution& solution : solutions) {
    const std::string folder = folder_of ? fmt::format("{}/", folder_of(solution)) : "";
    std::vector<std::pair<std::string, std::string_view>> own;
    int copy = 0;
    do {
      own = solution_files(solution.source, ++copy);
    } while (!taken.insert(folder + own[0].first.substr(0, own[0].first.find('/'))).second);
    for (const auto& [file, text] : own) files[fmt::format("{}/{}{}", root, folder, file)] = text;
    const std::string& path = paths.emplace_back(folder + own[0].first);
    if (own.size() > 1 && !solution.source.language->run[0].starts_with("{folder}") &&
        !equals_in_any_case(std::filesystem::path(path).stem().native(), "main")) {
      notes.push_back(
          {fmt::format("a judge may not see that {} starts its solution; call that file main",
                       printable(path))});
    }
    list += fmt::format("{} {}{}{}\n", path, to_string(solution.verdict),
                        problem.groups.empty() ? "" : fmt::format(" {}", solution.points),
                        path == folder + solution.source.name
                            ? ""
                            : fmt::format(" (from {})", solution.source.name));
    is_needed |= solution.expectation != nullptr;
  }
  if (is_needed) files[fmt::format("{}/{}", root, verdicts_file)] = list;
  return paths;
}

std::span<const Format> formats() {
  static const std::array all = {kattis::format,  icpc::format,       domjudge::format,
                                 polygon::format, cms::format,        dmoj::format,
                                 hydro::format,   hackerrank::format, hackerrank::contest_format,
                                 flat::format,    codingame::format,  handout::format};
  return all;
}

const Format& format_named(std::string_view name) {
  const auto found = std::ranges::find(formats(), name, &Format::name);
  if (found == formats().end()) throw Error(fmt::format("no format is {}", printable(name)));
  return *found;
}

Package build_package(const Format& format, const Problem& problem, Package package,
                      std::span<const Statement> statements,
                      std::span<const Explanation> explanations, const Converter& converter) {
  place_statements(format, problem, statements, explanations, converter, package);
  format.write_package(problem, package);
  if (!format.is_output_only) prepare_for_pdflatex(problem, package);
  note_idle_subtasks(problem, package);
  add_general_notes(format, problem, package);
  add_lost_details(format, problem.details, package);
  return package;
}

std::string_view package_asset(std::string_view file_name) {
  return embedded::package_files(file_name);
}

std::string group_name(const Problem& problem, std::size_t index) {
  return fmt::format("subtask{:0{}}", index + 1, std::to_string(problem.groups.size()).size());
}

std::vector<std::size_t> group_numbers(std::vector<std::size_t> indices) {
  for (std::size_t& index : indices) ++index;
  return indices;
}

}  // namespace fillsquare::packages
