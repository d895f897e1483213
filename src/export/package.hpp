// A package for a judge. Each judge's format is described by a file in formats/.
#pragma once

#include <array>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "export/shipped_solutions.hpp"
#include "external/language_codes.hpp"
#include "external/yaml.hpp"
#include "problem/programs.hpp"
#include "statement/convert.hpp"
#include "statement/own_text.hpp"
#include "support/errors.hpp"

namespace fillsquare::packages {

struct TestNames {
  /// Format strings of the test's number, of a width that fits the highest number, and of the
  /// folder of its group, which may be empty. Or else of its name alone, as {3}.
  std::string_view input = {};
  std::string_view answer = {};
  std::size_t first_number = 1;
};

/// Something that the setter should know, and what to do about it.
struct Remark {
  std::string text;
  /// The setting to change, or another hint.
  std::variant<std::monostate, Key, Hint> advice = {};
  /// The value that this advice suggests.
  std::string value = {};
};

/// Lists the solutions beside and below it, each with its verdict and its points.
inline constexpr std::string_view verdicts_file = "verdicts.txt";

/// One of the setter's, in a package.
struct PlacedStatement {
  std::string language;
  StatementKind kind;
  std::string path;
};

struct Package {
  /// The problem's name in file names and ids. It has only letters and digits.
  std::string short_name;
  std::vector<ShippedSolution> solutions;
  /// The bytes of each file, by its path inside the package. A path that ends in a slash is a
  /// folder that a zip must list.
  std::map<std::string, std::string> files;
  /// In a folder, each of these files is a link to an equal one.
  std::map<std::string, std::string> links;
  /// Where the judge wants `checker_source` as a static program.
  std::string built_checker;
  /// What the setter must still do, and what else they should know.
  std::vector<Remark> missing;
  std::vector<Remark> notes;
  std::vector<PlacedStatement> statements;
  /// Those in which the judge shows a statement of the setter's, with the main one first.
  std::vector<std::string> languages;
  bool has_solutions = false;

  [[nodiscard]] bool has_statement(StatementKind kind) const {
    return std::ranges::count(statements, kind, &PlacedStatement::kind) > 0;
  }

  /// Adds `test` as number `index` of `count`, from 0. Returns the paths of its input and answer.
  std::pair<std::string, std::string> add_test(const TestNames& names, const TestFiles& test,
                                               std::size_t index, std::size_t count,
                                               std::string_view group_folder = "");
  void add_tests(const TestNames& names, std::span<const TestFiles> tests);

  /// The same for a judge that takes nothing else.
  void add_only_tests(const TestNames& names, std::span<const TestFiles> tests);

  /// The folder within `root` for a solution.
  using FolderOf = std::function<std::string_view(const ShippedSolution&)>;
  /// Returns the path of each below `root`, with a name that every judge takes. For one in a
  /// folder of its own, it is that of the file that starts it.
  std::vector<std::string> add_solutions(const Problem& problem, std::string_view root,
                                         const FolderOf& folder_of = {});
};

/// What a judge takes.
enum class Container {
  folder,
  /// A folder whose name is the problem's short name. A zip holds that folder.
  named_folder,
  zip,
  /// The package's only file.
  file,
};

struct StatementPlace {
  StatementKind kind;
  /// A format string of the language's {code} and {name}, of a {suffix} such as ".de" that the main
  /// language lacks, or of {name_if_several}, which else is "statement". Without any of them, it
  /// takes only the main language.
  std::string_view path;
  /// Whether it is made from Markdown if the setter has none of this kind.
  bool converts = false;
};

struct Format {
  std::string_view name;
  std::string_view judges;
  Container container;
  TestNames tests = {};
  /// Where the judge looks for the setter's statement. Each language fills the first that it can.
  std::vector<StatementPlace> statements = {};
  /// Each of these is filled too, where it can be.
  std::vector<StatementPlace> further_statements = {};
  /// Whether it has a place for each.
  bool has_title = false;
  bool has_author = false;
  bool has_license = false;
  /// Whether each solution that may not time out bounds the time limit, and not only accepted ones.
  bool times_wrong_solutions = false;
  bool has_subtasks = true;
  /// Contestants get each case as a test of its own, whatever the dialect allows.
  Audience audience = Audience::judge;
  /// Is given the package with the setter's statements, and adds the rest.
  void (*write_package)(const Problem&, Package&) = nullptr;
  /// A format string of {path}, {name}, {seconds} and {mebibytes}.
  std::string_view upload;

  /// If so, the set is needed to judge, and every case of it keeps its name.
  [[nodiscard]] bool names_cases() const { return tests.input.find("{3}") != tests.input.npos; }
};

// clang-format off
namespace kattis { extern const Format format; }
namespace icpc { extern const Format format; }
namespace domjudge { extern const Format format; }
namespace polygon { extern const Format format; }
namespace cms { extern const Format format; }
namespace dmoj { extern const Format format; }
namespace hydro { extern const Format format; }
namespace hackerrank { extern const Format format; extern const Format contest_format; }
namespace flat { extern const Format format; }
namespace codingame { extern const Format format; }
namespace handout { extern const Format format; }
// clang-format on

[[nodiscard]] std::span<const Format> formats();

/// Throws Error if there is none.
[[nodiscard]] const Format& format_named(std::string_view name);

/// `package` has its name and its solutions so far.
[[nodiscard]] Package build_package(const Format& format, const Problem& problem, Package package,
                                    std::span<const Statement> statements = {},
                                    const Converter& converter = {});

/// The exact bytes of a file in export/assets/.
[[nodiscard]] std::string_view package_asset(std::string_view file_name);

/// Puts the setter's statements and their pictures where the judge looks for them. The table of
/// points and the sample replace the lines that ask for them. Notes what has no place, and what
/// will not build.
void place_statements(const Format& format, const Problem& problem,
                      std::span<const Statement> statements, const Converter& converter,
                      Package& package);

/// "subtask2" for `index` 1, with zeros where there are so many that their names would not sort.
[[nodiscard]] std::string group_name(const Problem& problem, std::size_t index);

/// Subtasks count from 1, and their indices from 0.
[[nodiscard]] std::vector<std::size_t> group_numbers(std::vector<std::size_t> indices);

}  // namespace fillsquare::packages
