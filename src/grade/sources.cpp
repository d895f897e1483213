// No language is parsed here. The patterns of languages.toml tell which files a source names. Where
// that is not enough, the compiler is tried on up to three choices of modules:
//
//     1. the files that the source names, and the files that those name
//     2. every source without a `main`, since a module may be known only by what it defines
//     3. no module at all, in case an unrelated file happens to have a name that the source uses
#include "grade/sources.hpp"

#include <fmt/format.h>
#include <fnmatch.h>
#include <unistd.h>

#include <algorithm>
#include <set>
#include <utility>

#include "external/regex.hpp"
#include "grade/outer_headers.hpp"
#include "grade/source_text.hpp"
#include "support/words.hpp"

namespace fillsquare {
namespace {

namespace fs = std::filesystem;

using Names = std::set<std::string>;

/// What a file says about other files.
struct Mentions {
  /// The names of the files that it includes.
  Names included = {};
  /// The words in its imports, and in the folders of the paths that it includes.
  Names words = {};
};

/// Finds the modules of a program among the files of one language in a store. Files are read only
/// when they are needed.
class ModuleFinder {
 public:
  ModuleFinder(Store& store, const Language& language, const SourceRules& rules)
      : store_(store), language_(language), rules_(rules) {}

  /// Offers all files of a submission as modules.
  void add_all(std::span<const std::string> paths) {
    paths_.insert(paths.begin(), paths.end());
    is_whole_ = true;
  }

  /// Offers the sources and headers in a folder that holds unrelated files too. A folder below it
  /// is listed only once a source names it.
  void add_folder(const std::string& prefix) {
    store_.list(prefix, [&](std::string_view name, bool is_folder) {
      const std::string path = prefix + std::string(name);
      if (is_folder) {
        unlisted_.insert(path);
      } else if (is_source(path) || has_extension(language_.headers, path) ||
                 Matches(language_.brings, path).whole()) {
        if (is_safe(path)) paths_.insert(path);
      }
    });
  }

  void add_file(const std::string& path, std::string_view bytes) {
    bytes_ += bytes.size();
    if (bytes_ > max_source_bytes || files_.size() == max_sources) {
      throw BadInput(fmt::format("{} is past the limit of {} files and {} MiB for one program",
                                 printable(path), max_sources, max_source_bytes >> 20));
    }
    File& file = files_[path] = {{}, source_text(bytes, language_)};
    // Only the module's name is kept of a go.mod. It may ask for a newer Go than ours, which a
    // solver seldom needs.
    if (Matches module(R"((?m)^module .*\n)", file.text);
        fs::path(path).filename() == "go.mod" && module.next())
      file.text = std::string(module.text());
    const std::string code = code_of(file.text, language_);
    file.is_program = Matches(language_.main, code).next();
    for (const std::string& named : included_paths(code, language_)) {
      file.included.insert(fs::path(named).filename());
      file.words.merge(words_of(fs::path(named).parent_path().native()));
    }
    for (Matches each(language_.imports, code); each.next();)
      file.words.merge(words_of(each.text()));
  }

  [[nodiscard]] bool is_program(const std::string& path) { return read(path).is_program; }
  [[nodiscard]] bool is_blank(const std::string& path) {
    return read(path).text.find_first_not_of(" \t\n") == std::string::npos;
  }

  [[nodiscard]] Source source(const std::string& main) {
    Source source = {printable(fs::path(main).filename().native()),
                     read(main).text,
                     &language_,
                     main,
                     {modules(main, {}, true)}};
    if (!language_.links_modules()) {
      for (const std::string& path : paths_) {
        if (is_whole_ && path != main && is_source(path))
          source.choices[0].emplace(path, Module{read(path).text, Module::Use::spare});
      }
      return source;
    }
    const auto add = [&](Modules choice) {
      if (std::ranges::count(source.choices, choice) == 0)
        source.choices.push_back(std::move(choice));
    };
    Modules alone = modules(main, {}, false);
    try {
      add(modules(main, all_modules(main), false));
    } catch (const Error&) {
      // The folder of a named source may hold any number of unrelated files, so passing a limit
      // there only rules out this choice.
      if (is_whole_) throw;
    }
    add(std::move(alone));
    return source;
  }

 private:
  struct File : Mentions {
    std::string text;
    bool is_program = false;
  };

  [[nodiscard]] bool is_source(const std::string& path) const {
    return has_extension(language_.extensions, path);
  }

  /// Whether `path`, with links followed, stays within the store and is not a skipped place.
  [[nodiscard]] bool is_safe(const std::string& path) const {
    const std::optional<fs::path> place = store_.place_of(path);
    return place && is_within(*place, store_.place_of("").value()) && !rules_.skips(store_, path);
  }

  [[nodiscard]] Names words_of(std::string_view text) const {
    // Pascal's names ignore case, and its pattern says so.
    const bool ignores_case = language_.imports.starts_with("(?i)");
    Names words;
    for (Matches word(R"(\w+)", text); word.next();)
      words.insert(ignores_case ? lower_case(std::string(word.text())) : std::string(word.text()));
    return words;
  }

  [[nodiscard]] bool is_named(const Mentions& all, const fs::path& name) const {
    const Names words = words_of(name.native());
    return !words.empty() &&
           std::ranges::all_of(words, [&](const auto& word) { return all.words.contains(word); });
  }

  const File& read(const std::string& path) {
    if (!files_.contains(path)) add_file(path, store_.read(path.c_str()));
    return files_.at(path);
  }

  /// Whether the language's `brings` pattern matches `path`, as for Python's __init__.py.
  [[nodiscard]] bool is_brought(const fs::path& path, const fs::path& main) const {
    return Matches(language_.brings, path.lexically_relative(main.parent_path()).native()).whole();
  }

  [[nodiscard]] Names all_modules(const std::string& main) {
    Names found;
    if (!is_whole_ && paths_.size() > max_sources) return found;
    for (const std::string& path : paths_) {
      if (is_source(path) && !is_brought(path, main) && !is_program(path)) found.insert(path);
    }
    return found;
  }

  /// Whether another file of the same name lies nearer to `main`. If so, `path` is probably a copy
  /// of an older version.
  [[nodiscard]] bool is_shadowed(const fs::path& path, const fs::path& main) const {
    const auto steps_up = [&](const fs::path& each) {
      const fs::path way = each.lexically_relative(main.parent_path());
      return way.has_parent_path() ? std::count(way.begin(), way.end(), "..") : -1;
    };
    return language_.links_modules() && std::ranges::any_of(paths_, [&](const std::string& other) {
             return other.ends_with(path.filename().native()) &&
                    fs::path(other).filename() == path.filename() &&
                    steps_up(other) < steps_up(path);
           });
  }

  /// The files `used`, and every file that they or `main` name, directly or not. Unless
  /// `takes_modules`, only included files count as named.
  [[nodiscard]] Modules modules(const std::string& main, Names used, bool takes_modules) {
    used.insert(main);
    Mentions all;
    const auto is_used = [&](const fs::path& path) {
      const fs::path folder = path.parent_path();
      if (is_brought(path, main) && (folder.empty() || main.starts_with(folder.native() + '/') ||
                                     is_named(all, folder.filename()))) {
        return true;
      }
      const auto is_its_header = [&](const fs::path& name) { return name.stem() == path.stem(); };
      const bool is_module = takes_modules && is_source(path) &&
                             ((!language_.imports.empty() && is_named(all, path.stem())) ||
                              std::ranges::any_of(all.included, is_its_header));
      return (all.included.contains(path.filename()) || is_module) && !is_shadowed(path, main);
    };
    for (Names fresh = used; !fresh.empty();) {
      for (const std::string& path : std::exchange(fresh, {})) {
        const File& file = read(path);
        all.included.insert(file.included.begin(), file.included.end());
        all.words.insert(file.words.begin(), file.words.end());
      }
      // `add_folder` inserts folders that sort after this one, so the loop still reaches them.
      for (auto folder = unlisted_.begin(); folder != unlisted_.end();) {
        const bool is_wanted = is_named(all, fs::path(*folder).filename()) && is_safe(*folder) &&
                               ::access((store_.name() / *folder).c_str(), R_OK | X_OK) == 0;
        if (is_wanted) add_folder(*folder + '/');
        folder = is_wanted ? unlisted_.erase(folder) : std::next(folder);
      }
      for (const std::string& path : paths_) {
        if (!used.contains(path) && is_used(path)) fresh.insert(path);
      }
      used.insert(fresh.begin(), fresh.end());
    }
    Modules result;
    for (const std::string& path : used) {
      const bool is_compiled = language_.links_modules() && is_source(path) &&
                               !all.included.contains(fs::path(path).filename()) &&
                               !is_brought(path, main);
      if (path != main)
        result[path] = {read(path).text, is_compiled ? Module::Use::compiled : Module::Use::found};
    }
    return result;
  }

  Store& store_;
  const Language& language_;
  const SourceRules& rules_;
  /// Whether the store is one submission, all of whose files belong together.
  bool is_whole_ = false;
  Names paths_;
  Names unlisted_;
  std::map<std::string, File> files_;
  std::size_t bytes_ = 0;
};

/// The sources among `paths`, by the names of their languages. Throws BadInput past a limit.
std::map<std::string, Words> sources_among(const Store& store, std::span<const std::string> paths,
                                           const Languages& languages) {
  const Names all(paths.begin(), paths.end());
  Words headers;
  for (const auto& [name, language] : languages.by_name())
    headers.insert(headers.end(), language.headers.begin(), language.headers.end());
  std::map<std::string, Words> sources;
  std::size_t count = 0;
  std::size_t bytes = 0;
  for (const std::string& path : paths) {
    const Language* const language = languages.of(path);
    if (language == nullptr && !has_extension(headers, path)) continue;
    // A .js file beside a .ts file of the same name is the compiler's output.
    if (path.ends_with(".js") && all.contains(fs::path(path).replace_extension(".ts"))) continue;
    bytes += store.read(path.c_str()).size();
    if (++count > max_sources || bytes > max_source_bytes) {
      throw BadInput(fmt::format("holds more than the limit of {} sources and headers, or {} MiB",
                                 max_sources, max_source_bytes >> 20));
    }
    if (language != nullptr) sources[language->name].push_back(path);
  }
  return sources;
}

}  // namespace

bool SourceRules::names_main(const fs::path& path) const {
  const auto fits = [&](const std::string& pattern, const fs::path& name) {
    return ::fnmatch(pattern.c_str(), name.c_str(), 0) == 0;
  };
  return !main.empty() && (fits(main, path) || fits("*/" + main, path) || fits(main, path.stem()));
}

bool SourceRules::skips(const Store& store, const std::string& path) const {
  return !skipped.empty() && std::ranges::count(skipped, store.place_of(path)) > 0;
}

bool has_usual_name(const fs::path& path) {
  const std::string stem = lower_case(path.stem());
  return stem == "main" || stem == "solution" || stem == "__main__";
}

std::vector<Source> programs_in(Store& store, std::span<const std::string> paths,
                                const SourceRules& rules) {
  std::map<const Language*, ModuleFinder> finders;
  Words mains;
  const auto finder_of = [&](const std::string& path) -> ModuleFinder& {
    const Language* const language = rules.languages.of(path);
    const auto [found, is_new] = finders.try_emplace(language, store, *language, rules);
    if (is_new) found->second.add_all(paths);
    return found->second;
  };
  for (auto& [name, sources] : sources_among(store, paths, rules.languages)) {
    keep_if_any(sources, [&](const std::string& path) { return finder_of(path).is_program(path); });
    mains.insert(mains.end(), sources.begin(), sources.end());
  }
  keep_if_any(mains, [&](const std::string& path) { return rules.names_main(path); });
  keep_if_any(mains, [&](const std::string& path) { return !finder_of(path).is_blank(path); });
  if (mains.size() > max_programs) keep_if_any(mains, &has_usual_name);
  if (mains.size() > max_programs) {
    throw BadInput(fmt::format("holds more than the limit of {} programs", max_programs));
  }
  std::vector<Source> programs;
  programs.reserve(mains.size());
  for (const std::string& path : mains) {
    programs.push_back(finder_of(path).source(path));
    add_outer_headers(programs.back(), {}, rules);
  }
  return programs;
}

Source source_with_modules(const fs::path& path, std::string_view bytes, const Language& language,
                           const SourceRules& rules) {
  const fs::path folder = path.has_parent_path() ? path.parent_path() : ".";
  std::error_code no_file;
  const bool has_folder = fs::is_regular_file(path, no_file) &&
                          !path.native().starts_with("/dev/fd/") && path != "/dev/stdin" &&
                          ::access(folder.c_str(), R_OK) == 0;
  const std::unique_ptr<Store> store = open_folder(has_folder ? folder : "/", {});
  ModuleFinder finder(*store, language, rules);
  if (bytes.size() > max_text_bytes) throw BadInput(shown(path) + ": " + too_large());
  finder.add_file(path.filename(), bytes);
  if (has_folder) finder.add_folder("");
  Source source = finder.source(path.filename());
  source.name = shown(path);
  add_outer_headers(source, has_folder ? real_place(folder) : fs::path(), rules);
  return source;
}

}  // namespace fillsquare
