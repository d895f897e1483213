#include "export/package.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "export/assets.hpp"
#include "fillsquare/text.hpp"
#include "puzzle/rule.hpp"
#include "support/words.hpp"

namespace fillsquare::packages {
namespace {

std::string test_path(std::string_view pattern, std::uint64_t number, std::size_t digits) {
  return fmt::format(fmt::runtime(pattern), number, std::max<std::size_t>(digits, 3));
}

/// Whether pdflatex may lack a glyph: anything past Latin Extended-A, but for general punctuation.
bool leaves_latin_script(std::string_view text) {
  for (; !text.empty(); text.remove_prefix(1)) {
    if (static_cast<unsigned char>(text[0]) > 0xC5 && !text.starts_with("\xE2\x80")) return true;
  }
  return false;
}

}  // namespace

std::pair<std::string, std::string> Package::add_test(const TestNames& names, const Case& test,
                                                      std::size_t index, std::size_t count) {
  const std::size_t digits = std::to_string(count).size();
  const std::string input = test_path(names.input, names.first_number + index, digits);
  const std::string answer = test_path(names.answer, names.first_number + index, digits);
  files[input] = to_text(test.board);
  files[answer] = to_text(test.solution.pattern);
  return {input, answer};
}

void Package::add_tests(const TestNames& names, std::span<const Case> tests) {
  for (std::size_t i = 0; i < tests.size(); ++i) add_test(names, tests[i], i, tests.size());
}

void Package::add_solutions(const Problem& problem, std::string_view accepted_folder,
                            std::string_view wrong_folder) {
  files[fmt::format("{}/accepted.cpp", accepted_folder)] = program_source("accepted");
  for (const std::string& name : problem.wrong_solutions) {
    files[fmt::format("{}/{}.cpp", wrong_folder, name)] = program_source(name);
  }
}

std::span<const Format> formats() {
  static const std::array all = {kattis::format,     icpc::format, domjudge::format,
                                 polygon::format,    cms::format,  dmoj::format,
                                 hackerrank::format, flat::format, codingame::format};
  return all;
}

const Format& format_named(std::string_view name) {
  const auto found = std::ranges::find(formats(), name, &Format::name);
  if (found == formats().end()) throw Error(fmt::format("no format is {}", printable(name)));
  return *found;
}

Package build_package(const Format& format, const Problem& problem) {
  Package package;
  if (format.write_package != nullptr) {
    format.write_package(problem, package);
  } else {
    package.add_tests(format.tests, problem.tests);
    package.missing.push_back(
        {"the statement and the limits, which you enter on the site; the dmoj "
         "format has the statement in Markdown"});
  }
  if (!problem.details.pdf.empty() && !format.pdf.empty()) {
    package.files[std::string(format.pdf)] = problem.details.pdf;
  }
  const auto is_tex = [](const auto& file) { return file.first.ends_with(".tex"); };
  if (leaves_latin_script(problem.details.title) && std::ranges::any_of(package.files, is_tex)) {
    package.notes.emplace_back(
        "the title is not all in Latin script, so the TeX statement may need more fonts to build");
  }
  return package;
}

std::map<std::string, std::string> example_files(const Format& format, Details details) {
  const Case test = {"", "", Board(1), {~Pattern(1), {}}};
  return build_package(format, make_problem(std::move(details), "any", {test}, strong_catalogue(),
                                            ~MutantSet()))
      .files;
}

bool names_a_test(std::string_view pattern, const std::string& path) {
  constexpr std::string_view decimal = "0123456789";
  const std::size_t start = std::min(path.find_first_of(decimal), path.size());
  const std::string digits = path.substr(start, path.find_first_not_of(decimal, start) - start);
  const auto number = parse_decimal(digits);
  return number && test_path(pattern, *number, digits.size()) == path;
}

}  // namespace fillsquare::packages
