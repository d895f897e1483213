#include "process/languages.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "embedded/language_files.hpp"
#include "external/regex.hpp"
#include "external/toml.hpp"
#include "process/toolchain.hpp"
#include "support/words.hpp"

namespace fillsquare {
namespace {

/// For each language, the TOML tables that describe it. A later table overrides an earlier one.
using Layers = std::map<std::string, std::vector<Keys>>;

const Keys& built_in_table() {
  static const Keys table = read_toml(embedded::language_files("languages.toml"), "languages.toml");
  return table;
}

void read_words(const Keys& keys, const std::string& key, Words& words) {
  if (!keys.values.value(key, Json()).is_string()) return keys.read(key, words);
  const std::string text = keys.values.at(key);
  words.clear();
  for (Matches word(R"(\S+)", text); word.next();) words.emplace_back(word.text());
}

/// The members of `language` that are regular expressions, by their keys.
std::map<std::string, std::string*> patterns_in(Language& language) {
  return {{"main", &language.main},
          {"includes", &language.includes},
          {"imports", &language.imports},
          {"brings", &language.brings},
          {"warnings", &language.warnings},
          {"own_encoding", &language.own_encoding},
          {"in_package", &language.in_package},
          {"too_new", &language.too_new}};
}

/// Overwrites the members of `language` for which the table has a key.
void read_language(const Keys& keys, Language& language) {
  const std::map<std::string, Words*> lists = {
      {"extensions", &language.extensions},
      {"headers", &language.headers},
      {"compile", &language.compile},
      {"run", &language.run},
      {"flags", &language.flags},
      {"judge_flags", &language.judge_flags},
      {"package_flags", &language.package_flags},
      {"reads", &language.reads},
      {"environment", &language.environment},
      {"compile_environment", &language.compile_environment}};
  const std::map<std::string, std::string*> patterns = patterns_in(language);
  std::vector<std::string_view> known = {
      "title",  "like",       "tools",      "files",          "trivial",
      "prefer", "java_names", "c_comments", "reads_own_maps", "least_version"};
  for (const auto& [key, words] : lists) known.push_back(key);
  for (const auto& [key, pattern] : patterns) known.push_back(key);
  keys.allow_only(known);
  for (const auto& [key, words] : lists) read_words(keys, key, *words);
  for (const auto& [key, pattern] : patterns) keys.read(key, *pattern);
  keys.read("title", language.title);
  keys.read("least_version", language.least_version);
  keys.read("prefer", language.prefer);
  keys.read("reads_own_maps", language.reads_own_maps);
  keys.read("java_names", language.java_names);
  keys.read("c_comments", language.c_comments);
  if (keys.has("trivial")) keys.read("trivial", language.trivial.emplace());
  const Keys files = keys.table("files");
  for (const auto& file : files.values.items()) {
    files.require(file.key().find('/') == std::string::npos, {file.key()}, "must be a bare name");
    files.read(file.key(), language.files[file.key()]);
  }
  Words tools;
  read_words(keys, "tools", tools);
  for (const std::string& name : tools) language.tools.push_back({name});
}

/// Throws BadInput for a slip in a course's own entry, which would otherwise show only as a failure
/// of every program.
void check_language(const Keys& keys) {
  Language entry;
  read_language(keys, entry);
  const auto require_each = [&](const std::string& key, const Words& words, const char* pattern,
                                std::string_view cause) {
    for (const std::string& word : words)
      keys.require(Matches(pattern, word).whole(), {key}, cause);
  };
  require_each("extensions", entry.extensions, R"(\.[^./]+)", R"(must each be like ".cpp")");
  require_each("headers", entry.headers, R"(\.[^./]+)", R"(must each be like ".h")");
  require_each("environment", entry.environment, R"(\w+=.*)", "must each be NAME=VALUE");
  require_each("reads", entry.reads, R"((/|~/|\{prefix\}).*)", "must each start with / or ~/");
  for (const auto& [key, command] : {std::pair{"compile", entry.compile}, {"run", entry.run}}) {
    require_each(
        key, command,
        R"((?s)(?!.*\{(?!(files?|folders?|stem|main|heap|stack(_kib)?|(judge_|package_)?flags)\}))"
        R"([a-z_]+\}).*)",
        "has an unknown name in braces; the usual ones are {file}, {files} and {folder}");
    require_each(key, command, R"((?s)(?!(&&|\|\|?|[<>])$).*)", "is read by no shell");
  }
  for (const auto& [key, pattern] : patterns_in(entry)) {
    try {
      Matches(*pattern, "").next();
    } catch (const BadInput& error) {
      keys.require(false, {key}, fmt::format("is no regular expression ({})", error.what()));
    }
  }
}

/// The language `name` with the keys that it inherits through `like`. Its commands still have their
/// placeholders.
Language inherited(const std::string& name, const Layers& layers, std::size_t depth = 0) {
  Language language;
  for (const Keys& keys : layers.at(name)) {
    std::string like;
    keys.read("like", like);
    keys.require(layers.contains(like), {"like"}, "must name another language");
    keys.require(depth < layers.size(), {"like"}, "leads in a circle");
    if (!like.empty()) language = inherited(like, layers, depth + 1);
    read_language(keys, language);
    keys.require(layers.contains(language.prefer), {"prefer"}, "must name another language");
  }
  return language;
}

/// The language `name`, ready for use: its flags are filled in, and its tools are listed.
Language resolved(const std::string& name, const Layers& layers) {
  Language language = inherited(name, layers);
  language.name = name;
  for (Words* const command : {&language.run, &language.compile}) {
    *command =
        expanded(*command, {{"flags", language.flags}, {"judge_flags", language.judge_flags}});
    if (!command->empty() && command->front().find('{') == std::string::npos)
      language.tools.insert(language.tools.begin(), {command->front()});
  }
  if (language.extensions.empty() || language.run.empty()) {
    throw BadInput(fmt::format("{}: a new language needs the keys extensions and run, or like",
                               layers.at(name).back().place_of("")));
  }
  const auto alike = [](const Tool& a, const Tool& b) { return a.name == b.name; };
  language.tools.erase(std::unique(language.tools.begin(), language.tools.end(), alike),
                       language.tools.end());
  static const Keys tools = built_in_table().table("tools");
  for (Tool& tool : language.tools) {
    const Keys keys = tools.table(tool.name);
    keys.read("package", tool.package);
    keys.read("locate", tool.locate);
    keys.read("suffix", tool.suffix);
  }
  return language;
}

}  // namespace

bool Language::links_modules() const { return std::ranges::count(compile, "{files}") > 0; }

Languages::Languages(const Keys* own, const std::string& judge) {
  Layers layers;
  const auto add = [&](const Keys& table, bool is_own) {
    for (const auto& entry : table.values.items()) {
      if (entry.key() == "judges" || (entry.key() == "tools" && !is_own)) continue;
      const Keys& keys = layers[entry.key()].emplace_back(table.table(entry.key()));
      if (is_own) check_language(keys);
      Words extensions;
      read_words(keys, "extensions", extensions);
      if (!extensions.empty())
        std::erase_if(names_by_extension_, [&](auto& each) { return each.second == entry.key(); });
      for (const std::string& extension : extensions) names_by_extension_[extension] = entry.key();
    }
  };
  for (const Keys* const table : {&built_in_table(), own}) {
    if (table == nullptr) continue;
    add(*table, table == own);
    if (judge.empty()) continue;
    add(table->table("judges").table("all"), table == own);
    add(table->table("judges").table(judge), table == own);
  }
  for (const auto& [name, tables] : layers) by_name_[name] = resolved(name, layers);
  const auto is_installed = [](const Tool& tool) { return look_up(tool.name).has_value(); };
  for (auto& [extension, name] : names_by_extension_) {
    const std::string& other = by_name_.at(name).prefer;
    if (!other.empty() && std::ranges::all_of(by_name_.at(other).tools, is_installed)) name = other;
  }
}

const Language* Languages::of(const std::filesystem::path& file) const {
  auto found = names_by_extension_.find(file.extension());
  if (found == names_by_extension_.end())
    found = names_by_extension_.find(lower_case(file.extension()));
  return found == names_by_extension_.end() ? nullptr : &by_name_.at(found->second);
}

void Languages::prefer(const std::string& name) {
  for (const std::string& extension : by_name_.at(name).extensions)
    names_by_extension_[extension] = name;
}

const Languages& built_in_languages() {
  static const Languages languages;
  return languages;
}

Words expanded(const Words& words, const std::map<std::string, Words>& values) {
  Words all;
  for (const std::string& word : words) {
    const std::size_t end = word.find('}');
    const std::size_t start = end == word.npos ? end : word.rfind('{', end);
    if (start == word.npos) {
      all.push_back(word);
      continue;
    }
    const auto found = values.find(word.substr(start + 1, end - start - 1));
    const Words same = {word.substr(start, end + 1 - start)};
    for (const std::string& value : found == values.end() ? same : found->second) {
      for (const std::string& rest : expanded({word.substr(end + 1)}, values))
        all.push_back(word.substr(0, start) + value + rest);
    }
  }
  return all;
}

}  // namespace fillsquare
