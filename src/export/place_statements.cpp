// The setter's own statements, put where a judge looks for them.
#include "export/package.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "external/regex.hpp"
#include "statement/written_for.hpp"
#include "support/markup.hpp"
#include "support/words.hpp"

namespace fillsquare::packages {
namespace {

/// Replaces the first line that starts with `marker` by what `part` makes of its group `words`.
bool fill_marker(std::string& text, const std::string& marker,
                 const std::function<std::string(std::string_view words)>& part) {
  Matches line(R"((?m)^[ \t]*(?<marker>)" + marker + ")", text);
  if (!line.next()) return false;
  const std::string_view old = line.text("marker");
  text.replace(old.data() - text.data(), old.size(), part(line.text("words")));
  return true;
}

/// Such as <!-- sample -->, or with the headings of a translation <!-- sample: In | Out -->.
std::string markdown_marker(std::string_view name) {
  return fmt::format(R"(<!-- *{}(?: *: *(?<words>[^\n]*?))? *-->)", name);
}

/// Whether a statement goes into one of Kattis's formats.
bool is_in_problem_package(std::string_view path) {
  return path.find("statement/problem.") != path.npos;
}

/// Puts the statements of one language into a package.
struct StatementPlacer {
  const Format& format;
  const Problem& problem;
  std::span<const Statement> statements;
  const Converter& converter;
  Package& package;
  std::string language;
  /// Why each conversion that was tried did not work.
  std::set<std::string> troubles = {};

  void place_all() {
    const bool is_shown =
        std::ranges::any_of(format.statements, [&](const auto& each) { return place(each); });
    if (is_shown) package.languages.push_back(language);
    for (const std::string& trouble : troubles)
      ask(fmt::format("your statement{} {}", in_language(), trouble));
    if (!is_shown && troubles.empty()) note_left_out();
    // The judge can do without these.
    const bool had_trouble = !std::exchange(troubles, {}).empty();
    for (const StatementPlace& each : format.further_statements) place(each);
    for (const std::string& trouble : had_trouble ? std::set<std::string>() : troubles)
      package.notes.push_back(
          {fmt::format("left out your statement{} {}", in_language(), trouble)});
  }

  [[nodiscard]] bool is_first() const { return language == statements[0].language; }
  [[nodiscard]] std::string in_language() const {
    return language == "en" ? "" : fmt::format(" ({})", language);
  }

  void ask(const std::string& text) {
    if (std::ranges::count(package.missing, text, &Remark::text) == 0)
      package.missing.push_back({text});
  }

  /// Null if the setter has none.
  [[nodiscard]] const Statement* own(StatementKind kind) const {
    for (const Statement& each : statements) {
      if (each.language == language && each.kind == kind) return &each;
    }
    return nullptr;
  }

  /// Empty if the place is for one language, and this is not the first.
  [[nodiscard]] std::string path_of(const StatementPlace& place) const {
    using fmt::arg;
    if (!is_first() && place.path.find('{') == place.path.npos) return "";
    const bool is_alone = is_first() && language == statements.back().language;
    const std::string name = language_name(language);
    return fmt::format(fmt::runtime(place.path), arg("code", language), arg("name", name),
                       arg("suffix", is_first() ? "" : "." + language),
                       arg("name_if_several", is_alone ? "statement" : name));
  }

  void note_left_out() {
    std::vector<std::string_view> given;
    std::set<std::string_view> taken;
    for (const Statement& each : statements) {
      if (each.language == language) given.push_back(kind_name(each.kind));
    }
    for (const StatementPlace& each : format.statements) {
      if (path_of(each).empty() || package.files.contains(path_of(each))) {
        package.notes.push_back(
            {fmt::format("{} has no place for your statement in a further "
                         "language, {}, so that is left out",
                         format.name, language)});
        return;
      }
      if (each.kind != StatementKind::html) taken.insert(kind_name(each.kind));
      if (each.converts) taken.insert(kind_name(StatementKind::markdown));
    }
    ask(fmt::format("your statement{}, as {} has no place for {}; {}", in_language(), format.name,
                    fmt::join(given, " or "),
                    taken.empty() ? "paste it on the site"
                                  : fmt::format("it takes {}", fmt::join(taken, " or "))));
  }

  bool place(const StatementPlace& place) {
    const std::string path = path_of(place);
    const Statement* source = own(place.kind);
    if (source == nullptr && place.converts) source = own(StatementKind::markdown);
    if (source == nullptr || path.empty() || package.files.contains(path)) return false;
    Statement statement = *source;
    if (statement.kind == StatementKind::pdf && !problem.groups.empty()) {
      package.notes.push_back(
          {fmt::format("{} is used as it is, so see that it gives each subtask's points", path)});
    }
    if (statement.kind != StatementKind::pdf) {
      fill_marker(statement.bytes, written_for_pattern, [](std::string_view) { return ""; });
      add_points(statement, place.kind, path);
    }
    if (statement.kind == StatementKind::markdown) add_sample(statement.bytes, place.kind, path);
    if (statement.kind == StatementKind::tex) check_tex(statement.bytes, path);
    try {
      if (statement.kind != place.kind) statement.bytes = converted(statement, place.kind, path);
    } catch (const BadInput& error) {
      troubles.insert(fmt::format("as {}, since converting it {}", path, error.what()));
      return false;
    }
    package.files[path] = statement.bytes;
    package.statements.push_back({language, place.kind, path});
    if (place.kind == StatementKind::pdf || place.kind == StatementKind::html) return true;
    for (const auto& [name, bytes] : statement.pictures)
      package.files.emplace(std::filesystem::path(path).replace_filename(name), bytes);
    return true;
  }

  void add_points(Statement& statement, StatementKind target, const std::string& path) {
    const bool is_tex = statement.kind == StatementKind::tex;
    const auto table = [&](std::string_view words) {
      return words.empty() ? scoring_section(problem, is_tex ? Markup::tex : Markup::markdown)
                           : translated_points(problem, words);
    };
    if (fill_marker(
            statement.bytes,
            is_tex ? R"(\\input\{subtasks(?:\.tex)?\}(?<words>))" : markdown_marker("subtasks"),
            table) ||
        problem.groups.empty())
      return;
    if (target == statement.kind) {
      package.files[std::filesystem::path(path).replace_filename(
          is_tex ? "subtasks.tex" : "subtasks.md")] = table("");
    }
    ask(fmt::format(
        "the table of points in your statement{}, unless it has its own; ours takes the place of a "
        "line {}",
        in_language(), is_tex ? "\\input{subtasks.tex}" : "<!-- subtasks -->"));
  }

  void add_sample(std::string& text, StatementKind target, const std::string& path) {
    const bool judge_shows_it = target == StatementKind::tex || is_in_problem_package(path);
    const auto sample = [&](std::string_view words) {
      return judge_shows_it ? "" : sample_section(problem, words);
    };
    if (fill_marker(text, markdown_marker("sample"), sample) || judge_shows_it ||
        text.find(problem.sample.input) != text.npos)
      return;
    if (target != StatementKind::markdown) {
      text += "\n\n" + sample("");
      return;
    }
    package.notes.push_back({fmt::format(
        "{} lacks our sample, which takes the place of a line <!-- sample -->", path)});
  }

  /// Notes what would keep it from building within the judge's own document.
  void check_tex(const std::string& text, const std::string& path) {
    // A handout's TeX is built by people.
    if (format.names_cases()) return;
    const auto has = [&](std::string_view part) { return text.find(part) != text.npos; };
    const std::string name =
        fmt::format("\\problemname{{{}}}", tex_text(problem.details.title_in(language)));
    if (Matches(R"((?m)^[ \t]*\\documentclass)", text).next()) {
      ask("a statement without \\documentclass and its preamble, since the judge sets it in a "
          "document of its own");
    }
    if (!is_in_problem_package(path)) {
      if (has("\\problemname"))
        ask(fmt::format("a statement without \\problemname, which {} does not know", format.name));
    } else if (!has("\\problemname")) {
      ask(fmt::format("the line {} at the top of your statement", name));
    } else if (!has(name) && !has("\\problemname{}")) {
      package.notes.push_back({"your statement's \\problemname is not the problem's title",
                               Key::title, "with the same text"});
    }
  }

  [[nodiscard]] std::string converted(Statement statement, StatementKind kind,
                                      const std::string& path) const {
    const std::string body =
        kind == StatementKind::html ? converter.html(statement) : converter.tex(statement);
    if (kind == StatementKind::tex)
      return is_in_problem_package(path) ? problem_name(problem.details, language) + body : body;
    statement.bytes = converted_page(problem, language, body,
                                     kind == StatementKind::html ? Markup::html : Markup::tex,
                                     /*has_limits=*/!format.names_cases());
    return kind == StatementKind::html ? statement.bytes : converter.pdf(statement);
  }
};

}  // namespace

void place_statements(const Format& format, const Problem& problem,
                      std::span<const Statement> statements, const Converter& converter,
                      Package& package) {
  std::set<std::string> placed;
  for (const Statement& each : statements) {
    if (placed.insert(each.language).second)
      StatementPlacer{format, problem, statements, converter, package, each.language}.place_all();
  }
}

}  // namespace fillsquare::packages
