#include "process/source.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

#include "support/files.hpp"

namespace fillsquare {
namespace {

namespace fs = std::filesystem;

/// The words and punctuation of Java source, without its comments and literals.
std::vector<std::string_view> java_tokens(std::string_view rest) {
  const auto in_word = [](unsigned char c) {
    return std::isalnum(c) != 0 || c == '_' || c == '$' || c == '.' || c > 127;
  };
  std::vector<std::string_view> tokens;
  const auto skip = [&](std::string_view start, std::string_view end, bool escapes) {
    if (!rest.starts_with(start)) return false;
    std::size_t at = start.size();
    while (at < rest.size() && !rest.substr(at).starts_with(end))
      at += escapes && rest[at] == '\\' ? 2 : 1;
    rest.remove_prefix(std::min(at + end.size(), rest.size()));
    return true;
  };
  while (!rest.empty()) {
    if (skip("//", "\n", false) || skip("/*", "*/", false) || skip(R"(""")", R"(""")", true) ||
        skip("\"", "\"", true) || skip("'", "'", true)) {
      continue;
    }
    const std::size_t length =
        std::max<std::size_t>(1, std::ranges::find_if_not(rest, in_word) - rest.begin());
    if (std::isspace(static_cast<unsigned char>(rest[0])) == 0)
      tokens.push_back(rest.substr(0, length));
    rest.remove_prefix(length);
  }
  return tokens;
}

}  // namespace

JavaNames java_names(std::string_view source) {
  const std::vector<std::string_view> tokens = java_tokens(source);
  JavaNames names;
  std::string package;
  // For each open brace, the binary name of the innermost class around it.
  std::vector<std::string> classes = {""};
  std::string declared;
  bool is_public = false;
  int best_rank = 0;
  for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
    const std::string_view token = tokens[i];
    const std::string next(tokens[i + 1]);
    const bool top = classes.size() == 1;
    if (top && token == "package") package = next + ".";
    if (top && token == "public") is_public = true;
    if (token == "class" || token == "interface" || token == "enum" || (top && token == "record")) {
      declared = top ? next : classes.back() + "$" + next;
      if (top && std::exchange(is_public, false)) names.public_class = next;
    }
    if (token == "{")
      classes.push_back(declared.empty() ? classes.back() : std::exchange(declared, ""));
    if (token == "}" && !top) classes.pop_back();
    if (token != "void" || next != "main" || top) continue;
    // If several classes have a `main`, the public one wins, and then one that a judge would run.
    const std::string& owner = classes.back();
    const int rank = owner == names.public_class              ? 3
                     : owner == "Solution" || owner == "Main" ? 2
                                                              : 1;
    if (rank > best_rank) names.main_class = package + owner;
    best_rank = std::max(best_rank, rank);
  }
  return names;
}

SourceLayout layout_of(const Source& source, std::size_t choice) {
  const Language& language = *source.language;
  const Modules& modules = source.choices.at(choice);
  // The build's top folder is the deepest one that holds the source and all of its modules.
  fs::path top = source.reaches_up ? fs::path() : fs::path(source.path).parent_path();
  for (const auto& [path, module] : modules) {
    while (!top.empty() && !path.starts_with(top.native() + '/')) top = top.parent_path();
  }
  const auto place = [&](fs::path path, std::string_view text) {
    // The name is cut to fit into the 255 bytes of a file name.
    std::string type = language.java_names ? java_names(text).public_class.substr(0, 200) : "";
    std::ranges::replace(type, '/', '_');
    if (!type.empty()) path.replace_filename(type + ".java");
    return path.lexically_relative(top).native();
  };
  // A source without modules is built as main.EXT. Every tool accepts that name, and equal sources
  // then share an entry of the cache.
  fs::path main = source.path;
  if (modules.empty()) {
    const std::string own = fs::path(source.name).extension();
    const bool is_known = std::ranges::count(language.extensions, own) > 0;
    main = top / ("main" + (is_known ? own : language.extensions[0]));
  }
  SourceLayout layout = {.compiled = {place(main, source.text)}, .top = top};
  for (const auto& [path, module] : modules) {
    const std::string placed = place(path, module.text);
    if (layout.texts.emplace(placed, module.text).second && module.use == Module::Use::compiled)
      layout.compiled.push_back(placed);
  }
  layout.texts[layout.compiled[0]] = source.text;
  return layout;
}

}  // namespace fillsquare
