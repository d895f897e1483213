// What a setter says about a round: in its round.toml, or on the command line. The same code reads
// a value from either.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "round/details.hpp"
#include "round/subtasks.hpp"
#include "text/dialect.hpp"

namespace fillsquare {

enum class Key {
  title,
  author,
  license,
  uuid,
  dialect,
  sizes,
  boards_per_test,
  time_limit,
  memory_limit,
  subtasks,
};

/// A value as it was typed.
struct Typed {
  std::string text;
  /// What a message calls it: a flag, or a place such as "lamps/round.toml:3:1: title".
  std::string place;

  /// Throws BadInput with the place, the text and `cause`.
  [[noreturn]] void reject(std::string_view cause) const;
};

struct Settings {
  /// The folder of the round; empty if the settings are for a bare set.
  std::filesystem::path folder = {};
  Details details = {};
  std::optional<Dialect> dialect = {};
  /// The file that the dialect was read from; empty for a built-in one.
  std::filesystem::path dialect_file = {};
  Sizes sizes = {};
  std::optional<std::size_t> boards_per_test = {};
  std::optional<double> time_limit = {};
  /// Whether the time limit is "auto": it then follows from the times of the solutions.
  bool measures_time_limit = false;
  std::optional<std::uint64_t> memory_limit = {};
  std::vector<Subtask> subtasks = {};
  /// What some of the round's solutions must earn, by a name such as "accepted/a.py".
  std::map<std::string, int> points = {};

  /// The values of each key that was set. Only `subtasks` has more than one.
  std::map<Key, std::vector<Typed>> typed = {};
  /// The keys that were set from outside round.toml.
  std::vector<Key> overridden = {};

  [[nodiscard]] bool is_round() const { return !folder.empty(); }
  [[nodiscard]] bool is_overridden(Key key) const;

  /// Reads the values of `key`, in place of any earlier ones. A dialect's file is looked for from
  /// the folder `base`. Throws BadInput, which starts with the place of a bad value.
  void set(Key key, std::vector<Typed> values, const std::filesystem::path& base = {});

  /// The same for values that come from outside round.toml.
  void override(Key key, std::vector<Typed> values);

  /// Throws BadInput if one value needs another that is missing.
  void require_consistent() const;
  /// Throws BadInput for a time or memory limit that no judge would take.
  void require_package_limits() const;
};

/// The rules by which solvers are judged, with every default filled in.
struct Rules {
  Dialect dialect = own_dialect();
  /// The sizes that the setter promises, by naming them or through subtasks; empty for no promise.
  Sizes sizes = {};
  /// Each has only sizes that are promised.
  std::vector<Subtask> subtasks = {};
  /// The most boards that one test holds.
  std::size_t boards_per_test = 1;
  /// The limits of one test.
  double cpu_seconds = 2;
  std::uint64_t memory_mib = 256;
};

/// `otherwise` is the dialect to use if the settings name none. Throws BadInput if the sizes, the
/// subtasks and the dialect contradict each other.
[[nodiscard]] Rules rules_from(const Settings& settings, const Dialect& otherwise = own_dialect());

/// A printable line for each thing in the settings that is allowed, but may be a slip.
[[nodiscard]] std::vector<std::string> doubts_about(const Settings& settings, const Rules& rules);

}  // namespace fillsquare
