// What every package is made from, whatever its format.
#pragma once

#include <array>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "fillsquare/check.hpp"
#include "fillsquare/generate.hpp"
#include "process/build.hpp"
#include "validate/audit.hpp"

namespace fillsquare::packages {

/// A package is built in memory, and no judge takes nearly as many.
inline constexpr std::size_t max_tests = 100'000;
inline constexpr std::size_t max_statement_bytes = 64 << 20;

enum class StatementKind { tex, markdown, pdf };
inline constexpr std::array<std::string_view, 3> statement_kind_names = {"TeX", "Markdown",
                                                                         "a PDF"};

/// What the setter chooses. The title and the author are one line each, without control characters.
struct Details {
  std::string title = "Fill the Square!";
  std::string author = {};
  /// As Kattis spells it.
  std::string license = "unknown";
  /// Empty for one that follows from the title and the boards.
  std::string uuid = {};
  int milliseconds = 1000;
  int mebibytes = 256;
  /// The setter's own. TeX and Markdown are UTF-8.
  std::map<StatementKind, std::string> statements = {};
  /// That of the package which is replaced. It stays unless one of `statements` finds a place.
  std::string earlier_pdf = {};
  std::vector<Subtask> subtasks = {};
  Dialect dialect = own_dialect();
  std::size_t boards_per_test = 1;

  /// "1" or "0.25".
  [[nodiscard]] std::string seconds() const;
};

/// The lower-case letters and digits of `text`, which every judge accepts in a name.
[[nodiscard]] std::string letters_and_digits(std::string_view text);

/// Throws Error, which names the key, if the dialect needs boards without a unique minimum.
void require_unique_minima(const Dialect& dialect);

/// An input file and its answer.
struct Test {
  /// That of its case, or a number if it is dealt from several.
  std::string name;
  Input boards;
  std::string input;
  std::string answer;
};

/// A subtask with its tests, each known by its index.
struct Group : Subtask {
  std::vector<std::size_t> tests = {};
  /// For a judge on which a group can depend on others: the earlier groups that lie within this
  /// one, and the tests that are in none of them. `own` is never empty.
  std::vector<std::size_t> depends = {};
  std::vector<std::size_t> own = {};
};

/// A program that ships with the verdict it must get.
struct JurySolution {
  SourceFile source;
  /// The folder of a Kattis package in which the setter has it; empty for ours.
  std::string_view folder = {};
  /// The mark of each test, as far as it is known.
  std::string marks = {};
  /// That of its first failure on a judge, or AC.
  Verdict verdict = Verdict::accepted;
  int points = 0;
  /// Of its slowest test, if that was measured.
  double seconds = 0;

  /// Whether it fails, and only with these marks.
  [[nodiscard]] bool fails_only_by(std::string_view kinds) const {
    return verdict != Verdict::accepted &&
           marks.find_first_not_of(std::string(kinds) + ".-") == marks.npos;
  }
};

struct Problem {
  Details details;
  /// Letters and digits only.
  std::string short_name;
  /// The cases of the set, in order. Not empty.
  std::vector<Case> cases;
  /// The wrong solvers that the set is held against.
  const Catalogue& catalogue;
  /// Those that the statement allows, ascending.
  std::vector<int> sizes = {};
  /// The puzzle's example, fitted to those sizes. A test may equal it.
  Test sample = {};
  std::vector<Test> tests = {};
  /// One for each subtask.
  std::vector<Group> groups = {};
  /// The setter's, and then ours.
  std::vector<JurySolution> solutions = {};
};

/// The cases of a set that passed the audit. Unless it `keeps_repeats`, each board comes once.
[[nodiscard]] std::vector<Case> read_cases(const TestSet& tests, bool keeps_repeats,
                                           const RunOptions& options);

/// It has no solutions yet. `cases` must not be empty and must fit the dialect. With subtasks, each
/// must have a case, and each case a subtask.
[[nodiscard]] Problem make_problem(Details details, std::string short_name, std::vector<Case> cases,
                                   const Catalogue& catalogue);

/// The setter's, or else one that depends on the title, the boards and their text alone.
[[nodiscard]] std::string uuid(const Problem& problem);

}  // namespace fillsquare::packages
