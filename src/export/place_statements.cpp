// The setter's own statements, put where a judge looks for them.
#include "export/package.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "external/regex.hpp"
#include "statement/complete.hpp"
#include "support/markup.hpp"
#include "support/words.hpp"

namespace fillsquare::packages {
namespace {

/// Puts the statements of one language into a package.
struct StatementPlacer {
  const Format& format;
  const Problem& problem;
  std::span<const Statement> statements;
  std::span<const Explanation> explanations;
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
    ask(fmt::format("your statement{}, as {} has no place for {}; {}", in_language(), format.name,
                    fmt::join(given, " or "),
                    taken.empty()
                        ? "paste it on the site from the handout format, which has it with the "
                          "samples and their explanations, and without your comments"
                        : fmt::format("it takes {}", fmt::join(taken, " or "))));
  }

  /// Returns whether the statement was put there.
  bool place(const StatementPlace& place) {
    const std::string path = path_of(place);
    const Statement* source = own(place.kind);
    if (source == nullptr && place.converts) source = own(StatementKind::markdown);
    if (source == nullptr || path.empty() || package.files.contains(path)) return false;
    Statement statement = *source;
    try {
      if (statement.kind == StatementKind::pdf) {
        note_own_pdf(path);
      } else {
        statement = finished(statement, place, path);
      }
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

  /// Nothing can be filled into a PDF.
  void note_own_pdf(const std::string& path) {
    const auto is_in_language = [&](const Explanation& each) {
      return each.text.language == language;
    };
    std::vector<std::string_view> parts;
    if (!problem.groups.empty()) parts.emplace_back("each subtask's points");
    if (problem.has_own_samples) parts.emplace_back("the samples");
    if (std::ranges::any_of(explanations, is_in_language)) parts.emplace_back("their explanations");
    if (own(StatementKind::markdown) != nullptr) {
      package.notes.push_back({fmt::format(
          "{} is your own PDF, which does not follow the round; without it, your Markdown is used",
          path)});
    } else if (!parts.empty()) {
      package.notes.push_back({fmt::format("{} is used as it is, so see that it gives {}", path,
                                           fmt::join(parts, ", and "))});
    }
  }

  /// The setter's TeX or Markdown as it goes to `path`. Throws BadInput if it cannot be converted.
  Statement finished(const Statement& source, const StatementPlace& place,
                     const std::string& path) {
    const bool is_document = place.kind == StatementKind::pdf || place.kind == StatementKind::html;
    const bool judge_shows_samples = place.kind == StatementKind::tex || place.is_kattis_style;
    CompleteStatement complete = complete_statement(source, problem, explanations,
                                                    judge_shows_samples ? SamplesShown::elsewhere
                                                    : is_document       ? SamplesShown::in_document
                                                                  : SamplesShown::in_markdown);
    note_missing_markers(complete, place, path);
    Statement& statement = complete.statement;
    if (is_document) {
      statement.bytes = statement_document(statement, place.kind, problem, converter,
                                           /*has_limits=*/!format.is_output_only);
    } else if (place.kind == StatementKind::markdown) {
      if (judge_shows_samples) add_markdown_explanations(complete);
      statement.bytes = rewrite_markdown(statement.bytes, place.reader);
    } else {
      if (statement.kind == StatementKind::tex) {
        check_tex(statement.bytes, place);
      } else {
        statement.bytes = (place.is_kattis_style ? problem_name(problem.details, language) : "") +
                          converter.tex(statement);
      }
      add_tex_explanations(complete, place.explanations);
    }
    return statement;
  }

  /// Without a marker for it, the table of points is put beside the statement.
  void note_missing_markers(const CompleteStatement& complete, const StatementPlace& place,
                            const std::string& path) {
    if (complete.lacks_sample) {
      package.notes.push_back({fmt::format(
          "{} lacks our sample, which takes the place of a line <!-- sample -->", path)});
    }
    if (!complete.lacks_points) return;
    const bool is_tex = complete.statement.kind == StatementKind::tex;
    if (place.kind == complete.statement.kind) {
      const Markup markup = is_tex ? Markup::tex : Markup::markdown;
      const std::string table = heading_text(complete.phrases.scoring, markup) +
                                points_text(problem, complete.phrases, markup);
      package.files[std::filesystem::path(path).replace_filename(is_tex ? "subtasks.tex"
                                                                        : "subtasks.md")] =
          is_tex ? table : rewrite_markdown(table, place.reader);
    }
    ask(fmt::format(
        "the table of points in your statement{}, unless it has its own; ours takes the place of a "
        "line {}",
        in_language(), is_tex ? "\\input{subtasks.tex}" : "<!-- subtasks -->"));
  }

  static void add_markdown_explanations(CompleteStatement& complete) {
    for (const auto& [index, text] : complete.explanations) {
      complete.statement.bytes +=
          "\n\n" + heading_text(explanation_heading(complete.phrases, index), Markup::markdown) +
          text.bytes;
    }
  }

  void add_tex_explanations(CompleteStatement& complete, ExplanationPlace place) try {
    std::string& body = complete.statement.bytes;
    // The setter's own TeX may already place the samples.
    if (Matches(R"(\\(nextsample|remainingsamples))", body).next() &&
        place == ExplanationPlace::after_next_sample)
      place = ExplanationPlace::sections;
    std::string tex;
    std::size_t placed_samples = 0;
    for (const auto& [index, text] : complete.explanations) {
      const std::string heading = tex_text(explanation_heading(complete.phrases, index));
      if (place == ExplanationPlace::sections) {
        tex += "\n" + heading_text(heading, Markup::tex) + converter.tex(text);
      } else if (place == ExplanationPlace::after_next_sample) {
        for (; placed_samples <= index; ++placed_samples) tex += "\n\\nextsample{}\n";
        tex += "\n" + converter.tex(text);
      } else {
        // pol2dom finds an explanation between these two comments.
        tex += fmt::format("\n\\textbf{{{}}}\n\n%BEGIN {}\n{}%END\n", heading, index + 1,
                           converter.tex_argument(text));
      }
    }
    if (tex.empty()) return;
    if (place == ExplanationPlace::notes) {
      package.sample_notes[language] = tex.substr(1);
    } else {
      body += (body.ends_with('\n') ? "" : "\n") + tex;
    }
  } catch (const BadInput& error) {
    ask(fmt::format("the explanations of your samples{}, since converting them {}", in_language(),
                    error.what()));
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
};

}  // namespace

void place_statements(const Format& format, const Problem& problem,
                      std::span<const Statement> statements,
                      std::span<const Explanation> explanations, const Converter& converter,
                      Package& package) {
  // Explanations are Markdown, so with them our own statement is converted as a setter's would be.
  const Statement ours = editable_statement(problem);
  if (statements.empty() && !explanations.empty()) statements = {&ours, 1};
  std::set<std::string> placed;
  for (const Statement& each : statements) {
    if (!placed.insert(each.language).second) continue;
    StatementPlacer{format, problem, statements, explanations, converter, package, each.language}
        .place_all();
  }
}

}  // namespace fillsquare::packages
