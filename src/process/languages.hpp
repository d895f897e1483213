// The languages whose sources can be run. languages.toml is their table, and explains each key.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace fillsquare {

struct Keys;

using Words = std::vector<std::string>;

/// A program that a language needs. The [tools] table of languages.toml explains the members.
struct Tool {
  std::string name;
  std::string package = {};
  Words locate = {};
  std::string suffix = {};
};

/// The members are the keys that languages.toml explains.
struct Language {
  std::string name;
  std::string title;
  Words extensions, headers;
  /// The compiler comes first.
  std::vector<Tool> tools;
  Words compile, run, flags, judge_flags, package_flags;
  Words reads, environment, compile_environment;
  std::map<std::string, std::string> files;
  std::optional<std::string> trivial;
  std::string least_version;
  std::string prefer;
  bool reads_own_maps = false;
  bool java_names = false;
  bool c_comments = false;
  std::string main, includes, imports, brings, warnings, own_encoding, in_package, too_new;

  /// Whether the compiler must be given each module.
  [[nodiscard]] bool links_modules() const;
};

class Languages {
 public:
  /// The built-in languages, overridden by the entries of `own`. If `judge` names a package format,
  /// they get that judge's flags. Throws BadInput, with the place, if `own` is invalid.
  explicit Languages(const Keys* own = nullptr, const std::string& judge = "");

  [[nodiscard]] const std::map<std::string, Language>& by_name() const { return by_name_; }
  /// The language of `file`, by its extension as written or else in lower case. Null if there is
  /// none.
  [[nodiscard]] const Language* of(const std::filesystem::path& file) const;
  /// Makes `name` the language of every file that has one of its extensions.
  void prefer(const std::string& name);

 private:
  std::map<std::string, Language> by_name_;
  std::map<std::string, std::string> names_by_extension_;
};

[[nodiscard]] const Languages& built_in_languages();

[[nodiscard]] inline const Language* language_of(const std::filesystem::path& file) {
  return built_in_languages().of(file);
}

/// Fills in placeholders. A word with {NAME} in it is repeated for each value of that name, and
/// braces around any other name are left as they are.
[[nodiscard]] Words expanded(const Words& words, const std::map<std::string, Words>& values);

}  // namespace fillsquare
