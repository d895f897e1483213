// The setter's own statements, put where a judge looks for them.
#include "export/package.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "external/regex.hpp"
#include "statement/comments.hpp"
#include "statement/markers.hpp"
#include "statement/written_for.hpp"
#include "support/markup.hpp"
#include "support/words.hpp"

namespace fillsquare::packages {
namespace {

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
    // The judge can do without the further statements, so one that fails is only a note.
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

  /// The setter's statement of this kind and language, or null.
  [[nodiscard]] const Statement* own(StatementKind kind) const {
    for (const Statement& each : statements) {
      if (each.language == language && each.kind == kind) return &each;
    }
    return nullptr;
  }

  /// The path of this language's statement. It is empty if `place` takes only the main language,
  /// and this is another.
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
    ask(fmt::format(
        "your statement{}, as {} has no place for {}; {}", in_language(), format.name,
        fmt::join(given, " or "),
        taken.empty()
            ? "paste it on the site from the handout format, which has it without your comments"
            : fmt::format("it takes {}", fmt::join(taken, " or "))));
  }

  /// Returns whether the statement was put there.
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
    if (statement.kind == StatementKind::tex) {
      statement.bytes = without_written_for(without_comments(statement.bytes, StatementKind::tex));
      check_tex(statement.bytes, place);
    }
    if (statement.kind != StatementKind::pdf) add_points(statement, place, path);
    if (statement.kind == StatementKind::markdown) add_sample(statement, place, path);
    if (place.kind == StatementKind::markdown)
      statement.bytes = rewrite_markdown(statement.bytes, place.reader);
    try {
      if (statement.kind != place.kind) statement.bytes = converted(statement, place);
    } catch (const BadInput& error) {
      troubles.insert(fmt::format("as {}, since converting it {}", path, error.what()));
      return false;
    }
    package.files[path] = statement.bytes;
    package.statements.push_back({language, place.kind, path});
    if (place.kind == StatementKind::pdf || place.kind == StatementKind::html) return true;
    for (const auto& [name, bytes] : statement.pictures) {
      const std::string picture = std::filesystem::path(path).replace_filename(name);
      package.files.emplace(picture, bytes);
      package.pictures.insert(picture);
    }
    return true;
  }

  /// Without a marker for it, the table of points is put beside the statement.
  void add_points(Statement& statement, const StatementPlace& place, const std::string& path) {
    const bool is_tex = statement.kind == StatementKind::tex;
    const auto table = [&](std::string_view words) {
      return words.empty() ? scoring_section(problem, is_tex ? Markup::tex : Markup::markdown)
                           : translated_points(problem, words);
    };
    if (fill_marker(statement, "subtasks", table) || problem.groups.empty()) return;
    if (place.kind == statement.kind) {
      package.files[std::filesystem::path(path).replace_filename(
          is_tex ? "subtasks.tex" : "subtasks.md")] = table("");
    }
    ask(fmt::format(
        "the table of points in your statement{}, unless it has its own; ours takes the place of a "
        "line {}",
        in_language(), is_tex ? "\\input{subtasks.tex}" : "<!-- subtasks -->"));
  }

  void add_sample(Statement& statement, const StatementPlace& place, const std::string& path) {
    const bool judge_shows_it = place.kind == StatementKind::tex || place.is_kattis_style;
    const auto sample = [&](std::string_view words) {
      return judge_shows_it ? "" : sample_section(problem, words);
    };
    if (fill_marker(statement, "sample", sample) || judge_shows_it) return;
    // The setter may have typed the sample out.
    const std::string visible = without_comments(statement.bytes, statement.kind);
    if (visible.find(problem.sample.input) != visible.npos) return;
    if (place.kind != StatementKind::markdown) {
      statement.bytes += "\n\n" + sample("");
      return;
    }
    package.notes.push_back({fmt::format(
        "{} lacks our sample, which takes the place of a line <!-- sample -->", path)});
  }

  /// Notes what would keep the setter's TeX from building within the judge's own document.
  void check_tex(const std::string& text, const StatementPlace& place) {
    if (format.is_output_only) return;
    const auto has = [&](std::string_view part) { return text.find(part) != text.npos; };
    const std::string name =
        fmt::format("\\problemname{{{}}}", tex_text(problem.details.title_in(language)));
    if (Matches(R"((?m)^[ \t]*\\documentclass)", text).next()) {
      ask("a statement without \\documentclass and its preamble, since the judge sets it in a "
          "document of its own");
    }
    if (!place.is_kattis_style) {
      if (has("\\problemname"))
        ask(fmt::format("a statement without \\problemname, which {} does not know", format.name));
    } else if (!has("\\problemname")) {
      ask(fmt::format("the line {} at the top of your statement", name));
    } else if (!has(name) && !has("\\problemname{}")) {
      package.notes.push_back({"your statement's \\problemname is not the problem's title",
                               Key::title, "with the same text"});
    }
  }

  [[nodiscard]] std::string converted(Statement statement, const StatementPlace& place) const {
    const StatementKind kind = place.kind;
    const std::string body =
        kind == StatementKind::html ? converter.html(statement) : converter.tex(statement);
    if (kind == StatementKind::tex)
      return place.is_kattis_style ? problem_name(problem.details, language) + body : body;
    statement.bytes = converted_page(problem, language, body,
                                     kind == StatementKind::html ? Markup::html : Markup::tex,
                                     /*has_limits=*/!format.is_output_only);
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
