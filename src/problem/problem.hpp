// A round as a judge gets it: each test as two files, the samples, and the tests of each subtask.
// Solutions are graded on this, and every package is made from it.
#pragma once

#include <cmath>
#include <string>
#include <vector>

#include "fillsquare/run_options.hpp"
#include "round/round.hpp"

namespace fillsquare {

/// A board of the set, under the name of its case.
struct NamedBoard {
  std::string name;
  std::string family;
  Board board;
};

/// An input file and its answer.
struct TestFiles {
  /// The name of its case, or a number if several cases share it.
  std::string name;
  Input boards;
  std::string input;
  std::string answer;
  /// Whether it holds our packing of cases by `boards_per_test`, and not a file that stays as it
  /// is.
  bool is_packed = false;
};

/// A subtask with its tests, each known by its index.
struct SubtaskTests : Subtask {
  std::vector<std::size_t> tests = {};
  /// For a judge on which a subtask can depend on others: the earlier subtasks that lie within this
  /// one, and the tests that are in none of them. `own` is never empty.
  std::vector<std::size_t> depends = {};
  std::vector<std::size_t> own = {};
};

/// The `sizes` of a problem are those that its statement names. Its dialect is narrowed to them.
struct Problem : Rules {
  Details details = {};
  /// The secret boards, in order. Not empty.
  std::vector<NamedBoard> cases = {};
  /// The setter's samples, or else the one that we choose. Not empty.
  std::vector<TestFiles> samples = {};
  bool has_own_samples = false;
  /// Whether the set has every board that could be a sample, so that ours is among them.
  bool sample_is_secret = false;
  /// The names of a package's samples that are secret tests too. Contestants who get the inputs do
  /// not get these.
  std::vector<std::string> repeated_samples = {};
  std::vector<TestFiles> tests = {};
  /// One for each subtask.
  std::vector<SubtaskTests> groups = {};

  /// The time limit as "1" or "0.25".
  [[nodiscard]] std::string seconds() const;
  [[nodiscard]] int milliseconds() const {
    return static_cast<int>(std::lround(cpu_seconds * 1000));
  }
};

enum class Audience {
  /// A judge gets each input once, and boards share tests as the rules say.
  judge,
  /// The contestants of an output-only round get a file for every case, under its public name.
  contestants,
};

/// The round must be sound, and each of its subtasks must have a case.
[[nodiscard]] Problem make_problem(const Round& round, Audience audience = Audience::judge,
                                   const RunOptions& options = {});

/// As much of a round's problem as a statement of these `sizes` needs. It has no tests, and the
/// round may be faulty.
[[nodiscard]] Problem outline_problem(const Round& round, const Sizes& sizes);

/// The problem of these cases, each of which may share a test. They must fit the rules, which must
/// name their sizes.
[[nodiscard]] Problem make_problem(Rules rules, Details details, std::vector<NamedBoard> cases);

/// The setter's uuid, or else one that depends on the title, the boards and their text alone.
[[nodiscard]] std::string uuid(const Problem& problem);

}  // namespace fillsquare
