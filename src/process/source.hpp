// The text of a program, in one file or several.
#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "process/languages.hpp"

namespace fillsquare {

/// A file of a program other than the one with `main`, such as a header.
struct Module {
  enum class Use {
    /// The compiler is given the file's name.
    compiled,
    /// The compiler or the runtime finds it by itself, as it does a header.
    found,
    /// No file names this one, but a script may load it by a name that it computes.
    spare,
  };

  std::string text;
  Use use;

  friend bool operator==(const Module&, const Module&) = default;
};

/// Modules by their relative paths.
using Modules = std::map<std::string, Module>;

/// All files of the submission that a source is part of.
struct SubmittedFiles {
  /// The name for the folder that holds them, which may be that of a Python package.
  std::string folder_name;
  std::function<void(const std::filesystem::path& folder)> write;
};

struct Source {
  /// The source's name in messages.
  std::string name;
  /// UTF-8, unless the source declares another encoding.
  std::string text;
  const Language* language;
  /// The source's path, relative to the same folder as the paths of its modules.
  std::string path = {};
  /// The sets of modules that may make up the rest of the program. The first set with which it
  /// compiles is used.
  std::vector<Modules> choices = {{}};
  /// Whether the source includes headers from above its own folder. It is then built under its
  /// whole `path`, so that each "../" leads where it does on the user's disk.
  bool reaches_up = false;
  /// The included files that the compiler is not given, by their paths as they are written. Each
  /// has a sentence that says why, and what to do.
  std::map<std::string, std::string> left_out = {};

  /// What lies beside the program when it runs; null for nothing.
  std::shared_ptr<const SubmittedFiles> beside = {};

  /// Whether the source or one of its modules names `file`.
  [[nodiscard]] bool uses(const std::string& file) const {
    return choices[0].contains(file) && choices[0].at(file).use != Module::Use::spare;
  }
};

/// The files of a program under the paths that they are built with.
struct SourceLayout {
  /// The files that the compiler is given, starting with the source itself.
  std::vector<std::string> compiled;
  std::map<std::string, std::string_view> texts = {};
  /// The folder of the submission that those paths start from.
  std::filesystem::path top = {};
};

/// `source` must outlive the result.
[[nodiscard]] SourceLayout layout_of(const Source& source, std::size_t choice = 0);

struct JavaNames {
  /// The file must be named after this class. Empty if no class is public.
  std::string public_class;
  /// The class with `main`, with its package.
  std::string main_class = "Main";
};

[[nodiscard]] JavaNames java_names(std::string_view source);

}  // namespace fillsquare
