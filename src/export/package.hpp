// A package for a judge. Each judge's format is described by a file in formats/.
#pragma once

#include <array>
#include <functional>
#include <map>
#include <optional>
#include <set>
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
#include "statement/rewrite_markdown.hpp"
#include "support/errors.hpp"

namespace fillsquare::packages {

struct TestNames {
  /// The paths of a test's two files, as format strings. {0} is the test's number, {1} a width that
  /// fits the highest number, {2} the folder of its subtask or nothing, and {3} its name.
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

/// The file in a package's folder of solutions that lists each with its verdict and its points.
inline constexpr std::string_view verdicts_file = "verdicts.txt";

/// Where one of the setter's statements lies in a package.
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
  /// If the package is a folder, each file named here becomes a link to the equal file beside it in
  /// this map. A zip has copies instead.
  std::map<std::string, std::string> links;
  /// Where the judge wants `checker_source` as a static program.
  std::string built_checker;
  /// What the setter must still do, and what else they should know.
  std::vector<Remark> missing;
  std::vector<Remark> notes;
  std::vector<PlacedStatement> statements;
  /// By language, the TeX of the explanations of samples, for a judge that keeps them as notes.
  std::map<std::string, std::string> sample_notes;
  /// The paths of the pictures that lie beside them.
  std::set<std::string> pictures;
  /// The languages in which the judge shows a statement of the setter's, with the main one first.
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

  /// Adds the tests for a judge that takes nothing else, and notes what the setter must add there.
  void add_only_tests(const TestNames& names, std::span<const TestFiles> tests);

  /// The folder within `root` for a solution.
  using FolderOf = std::function<std::string_view(const ShippedSolution&)>;
  /// Adds the solutions below `root`, under names that every judge takes, and returns their paths
  /// from there. For a solution in a folder of its own, the path is that of its main file.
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

/// Where the explanations go in TeX, which leaves the samples themselves to the judge.
enum class ExplanationPlace {
  /// Each is a section at the end, and the samples follow.
  sections,
  /// Each follows a \nextsample, at which the judge shows its sample.
  after_next_sample,
  /// They become `Package::sample_notes`.
  notes,
};

struct StatementPlace {
  StatementKind kind;
  /// A format string. For German, {code} is "de" and {name} is "german". {suffix} is ".de", or
  /// empty for the main language. {name_if_several} is "german", or "statement" if there is no
  /// other language. A path without any of these fields takes only the main language.
  std::string_view path;
  /// Whether it is made from Markdown if the setter has none of this kind.
  bool converts = false;
  /// Who reads it, if it is Markdown.
  MarkdownReader reader = MarkdownReader::common;
  /// Whether it follows Kattis's rules: the judge adds the samples, and TeX starts with
  /// \problemname.
  bool is_kattis_style = false;
  ExplanationPlace explanations = ExplanationPlace::sections;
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
  /// Whether the package has a place for the title, the author and the licence.
  bool has_title = false;
  bool has_author = false;
  bool has_license = false;
  /// Whether a derived time limit must also leave room for the wrong solutions that are not meant
  /// to time out. Otherwise only the accepted ones count.
  bool times_wrong_solutions = false;
  bool has_subtasks = true;
  /// Contestants get each case as a test of its own, whatever the dialect allows.
  Audience audience = Audience::judge;
  /// Adds all other files to a package that already has the setter's statements.
  void (*write_package)(const Problem&, Package&) = nullptr;
  /// What to do with the package, as a format string of {path}, {name}, {seconds} and {kibibytes}.
  std::string_view upload;
  /// Whether contestants hand in outputs and no program. Then there are no limits to state, and no
  /// judge builds the statement.
  bool is_output_only = false;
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

/// Fills `package`, which so far has only its name and its solutions.
[[nodiscard]] Package build_package(const Format& format, const Problem& problem, Package package,
                                    std::span<const Statement> statements = {},
                                    std::span<const Explanation> explanations = {},
                                    const Converter& converter = {});

/// The exact bytes of a file in export/assets/.
[[nodiscard]] std::string_view package_asset(std::string_view file_name);

/// Puts the setter's statements, completed from the problem, and their pictures where the judge
/// looks for them. Notes what has no place, and what will not build.
void place_statements(const Format& format, const Problem& problem,
                      std::span<const Statement> statements,
                      std::span<const Explanation> explanations, const Converter& converter,
                      Package& package);

/// The folder of a subtask, such as "subtask2" for `index` 1. From ten subtasks on, the number is
/// padded with zeros, so that the names sort in order.
[[nodiscard]] std::string group_name(const Problem& problem, std::size_t index);

/// Turns indices of subtasks, which count from 0, into their numbers, which count from 1.
[[nodiscard]] std::vector<std::size_t> group_numbers(std::vector<std::size_t> indices);

}  // namespace fillsquare::packages
