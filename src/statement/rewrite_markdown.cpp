#include "statement/rewrite_markdown.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "external/regex.hpp"
#include "statement/comments.hpp"
#include "statement/markdown_scan.hpp"
#include "statement/stars.hpp"
#include "support/markup.hpp"
#include "support/words.hpp"

namespace fillsquare {
namespace {

/// `text` with an HTML entity in place of each of `signs`.
std::string with_entities(std::string_view text, std::string_view signs) {
  std::string result;
  for (const char letter : text) {
    result += signs.find(letter) == signs.npos ? std::string(1, letter)
                                               : fmt::format("&#{};", static_cast<int>(letter));
  }
  return result;
}

/// Collects changes to a text that has no comments, and then applies them.
class MarkdownRewriter {
 public:
  MarkdownRewriter(std::string_view text, MarkdownReader reader)
      : scanned_(scan_markdown(text)), reader_(reader), is_changed_(text.size()) {}

  std::string rewrite() {
    if (reader_ != MarkdownReader::pandoc) rewrite_sized_pictures();
    for (const MarkdownSpan& span : scanned_.spans) rewrite_span(span);
    protect_stars();
    rewrite_other_markup();
    protect_signs();
    mend_line_starts();

    std::ranges::sort(changes_, {},
                      [](const Change& each) { return std::pair(each.begin, each.end); });
    std::string result;
    std::size_t done = 0;
    for (const Change& each : changes_) {
      if (each.begin < done) continue;
      result.append(scanned_.text.substr(done, each.begin - done)).append(each.text);
      done = each.end;
    }
    return result.append(scanned_.text.substr(done));
  }

 private:
  struct Change {
    std::size_t begin;
    std::size_t end;
    std::string text;
  };

  /// Does nothing if an earlier change covers any of these bytes.
  void change(std::size_t begin, std::size_t end, std::string text) {
    for (std::size_t i = begin; i < end; ++i) {
      if (is_changed_[i]) return;
    }
    for (std::size_t i = begin; i < end; ++i) is_changed_[i] = true;
    changes_.push_back({begin, end, std::move(text)});
  }

  /// `part` is a view of the prose.
  void change(std::string_view part, std::string text) {
    const std::size_t begin = scanned_.offset_of(part);
    change(begin, begin + part.size(), std::move(text));
  }

  [[nodiscard]] bool is_in_html(std::string_view part) const {
    return scanned_.is_in_html[scanned_.offset_of(part)];
  }

  /// Makes each of `signs` in `part` literal. A backslash is easier to read than an entity, so it
  /// is used wherever it works.
  void escape(std::string_view part, std::string_view signs) {
    std::string text(part);
    for (const char sign : signs) text = replaced(text, {&sign, 1}, std::string{'\\', sign});
    change(part, is_in_html(part) ? with_entities(part, signs) : text);
  }

  /// Only pandoc knows ![](a.png){width=40%}. Other readers get an <img>.
  void rewrite_sized_pictures() {
    for (Matches picture(R"(!\[(?<text>[^\[\]]*)\]\((?<address>\x02[^)]*)\)\{(?<keys>[^{}\n]*)\})",
                         scanned_.prose);
         picture.next();) {
      Matches address(R"(\s*<?(?<file>.*?)>?(?:\s+["'].*)?\s*)",
                      scanned_.text_of(picture.text("address")));
      if (!address.whole()) continue;
      std::string tag = fmt::format(R"(<img src="{}" alt="{}")", xml_text(address.text("file")),
                                    xml_text(scanned_.text_of(picture.text("text"))));
      for (Matches size(R"((?<side>width|height)="?(?<number>[\d.]+)(?<unit>%|[a-z]*))",
                        picture.text("keys"));
           size.next();) {
        // The attribute of HTML takes only pixels and percentages.
        const std::string_view unit = size.text("unit") == "px" ? "" : size.text("unit");
        tag += fmt::format(
            fmt::runtime(unit.empty() || unit == "%" ? R"( {}="{}{}")" : R"( style="{}: {}{}")"),
            size.text("side"), size.text("number"), unit);
      }
      change(picture.text(), tag + ">");
    }
  }

  void rewrite_span(const MarkdownSpan& span) {
    using Kind = MarkdownSpan::Kind;
    const std::string_view text = scanned_.text_of(span);
    const bool is_dmoj = reader_ == MarkdownReader::dmoj;
    if (span.kind == Kind::comment) {
      // This is a link definition that only a removed comment used.
      change(span.begin, span.end, "");
    } else if (span.kind == Kind::inline_formula || span.kind == Kind::display_formula) {
      change(span.begin, span.end, formula_text(span));
    } else if (span.kind == Kind::tag && is_dmoj && has_nested_html_list_ && text == "</li>" &&
               scanned_.is_in_html[span.begin]) {
      // DMOJ pairs an outer <li> with an inner </li>, and prints the tags that are left over. HTML
      // does not need this tag. A line of its own goes with it, as an empty one would end the list.
      const std::size_t before = scanned_.text.find_last_not_of(" \t", span.begin - 1);
      const bool is_alone =
          scanned_.text[before] == '\n' && scanned_.text.substr(span.end).starts_with('\n');
      change(span.begin, span.end + (is_alone ? 1 : 0), "");
    } else if (span.kind == Kind::html_code && reader_ == MarkdownReader::pandoc) {
      change(span.begin, span.end, with_entities(text, "*_~$\\`[<.-'\""));
    } else if (span.kind == Kind::html_code || (span.kind == Kind::html_preformatted && is_dmoj)) {
      change(span.begin, span.end, with_entities(text, "*_~$\\`[<"));
    } else if (span.kind == Kind::escape && is_dmoj &&
               std::string_view("\\`*{}[]()#+-.!_>~|").find(text[1]) == text.npos) {
      // DMOJ shows the backslash before any other sign.
      change(span.begin, span.end, with_entities(text.substr(1), text.substr(1)));
    }
  }

  [[nodiscard]] std::string formula_text(const MarkdownSpan& span) const {
    // A formula goes on one line, where no part of it can be taken for a list item or a quotation.
    const std::string_view before = scanned_.text.substr(0, span.begin);
    const std::string_view line = trimmed(before.substr(before.rfind('\n') + 1));
    const std::string joined =
        replace_matches(line.starts_with('>') ? R"(\s*\n[\s>]*)" : R"(\s*\n\s*)", span.formula,
                        [](const Matches&) { return " "; });
    std::string tex(trimmed(joined));
    if (tex.ends_with('\\') && joined.ends_with(' ') && !tex.ends_with("\\\\")) tex += " {}";
    // A bar would end the cell of a table.
    if (line.starts_with('|') && reader_ != MarkdownReader::pandoc)
      tex = replaced(replaced(tex, "\\|", "\\Vert{}"), "|", "\\vert{}");
    if (span.kind == MarkdownSpan::Kind::display_formula) return "$$" + tex + "$$";
    if (reader_ == MarkdownReader::dmoj) return "~" + replaced(tex, "~", "\\ ") + "~";
    // A dollar sign ends no formula if a digit or another dollar sign follows it.
    const std::string_view after = scanned_.text.substr(span.end);
    return "$" + tex + (Matches(R"(\A(?:[\d$]|\\\())", after).next() ? "$<span></span>" : "$");
  }

  void protect_stars() {
    for (const LiteralStars& stars : literal_stars(scanned_)) {
      // DMOJ ends emphasis at any star, even one that is escaped or in code.
      const bool needs_entities =
          is_in_html(stars.text) || (reader_ == MarkdownReader::dmoj && stars.is_amid_emphasis);
      if (needs_entities) {
        const std::string text = with_entities(stars.text, "*.");
        change(stars.text, stars.is_row ? "<code>" + text + "</code>" : text);
      } else if (!stars.is_row) {
        escape(stars.text, "*");
      } else {
        change(stars.text, markdown_code(stars.text));
      }
    }
  }

  /// Turns markup that only some readers know into markup that all of them know.
  void rewrite_other_markup() {
    const auto respell = [&](const char* pattern, const char* opening, const char* closing) {
      for (Matches match(pattern, scanned_.prose); match.next();) {
        change(match.text("open"), opening);
        change(match.text("close"), closing);
      }
    };
    respell(R"((?<open>~~)(?=[^\s~])[^~\n]+(?<=\S)(?<close>~~))", "<del>", "</del>");
    // pandoc's 2^N^ and H~2~O. The carets of 2^N+2^M are no such pair, and nor are the tildes of
    // the ranges 1~N,1~M.
    respell(R"((?<!\[)(?<open>\^)[\w+-]+(?<close>\^)(?![\w({]))", "<sup>", "</sup>");
    respell(R"((?<=\w)(?!(?<=\d)~\w*,)(?<open>~)[\w,+-]+(?<close>~)(?!\d))", "<sub>", "</sub>");
    if (reader_ != MarkdownReader::dmoj) return;
    respell(R"((?<!\w)(?<open>__)(?=[^\s_])[^_]+(?<=\S)(?<close>__)(?!\w))", "**", "**");
    respell(R"((?<!\w)(?<open>_)(?=[^\s_])[^_]+(?<=\S)(?<close>_)(?!\w))", "*", "*");
  }

  /// Escapes the signs that are left in the prose, and that the reader might take for markup.
  void protect_signs() {
    const auto for_each = [&](const char* pattern, const auto& action) {
      for (Matches match(pattern, scanned_.prose); match.next();) action(match.text());
    };
    for_each("<(?=[A-Za-z/])", [&](std::string_view sign) { change(sign, "&lt;"); });
    if (reader_ == MarkdownReader::dmoj) {
      for_each("~", [&](std::string_view sign) { escape(sign, "~"); });
    } else {
      for_each(R"(\$)", [&](std::string_view sign) { escape(sign, "$"); });
    }
    if (reader_ != MarkdownReader::pandoc) return;
    // pandoc would make an ellipsis of the row X...X, and a dash of the row +--+ or "---".
    for_each(R"(\.{3,})", [&](std::string_view dots) { escape(dots, "."); });
    for_each(R"((?<![^\s"'(])(?=[-+#.XO]*[+#XO])[-+#.XO]*--[-+#.XO]*(?![^\s"',)])|(?<=")-+(?="))",
             [&](std::string_view row) { escape(row, "-"); });
  }

  void mend_line_starts() {
    // Within HTML, an indented line would become code.
    for (Matches indent(R"((?m)^[ \t]+(?=\S)(?![-+*] |\d+[.)] ))", scanned_.prose);
         indent.next();) {
      const std::size_t next = scanned_.offset_of(indent.text()) + indent.text().size();
      if (is_in_html(indent.text()) && !scanned_.text.substr(next).starts_with("```"))
        change(indent.text(), "");
    }
    // Most readers see a table only after an empty line.
    for (Matches table(R"((?m)^[^|\s][^|\n]*(?<end>\n)\|.*\n\|? *:?-+:? *\|)", scanned_.prose);
         table.next();)
      change(table.text("end"), "\n\n");
    // Where a sentence is wrapped just before its last word, as in "at most\n15. Each row", that
    // number starts no list.
    for (Matches number(R"((?:\A|\n\n)(?:(?![ \t>#\x01]|[-+*] |\d+[.)] ).+\n)*?)"
                        R"((?![ \t>#\x01]|[-+*] |\d+[.)] ).*[^:.\n]\n(?!1\.)\d+(?<dot>\.) )",
                        scanned_.prose);
         number.next();)
      escape(number.text("dot"), ".");
  }

  ScannedMarkdown scanned_;
  MarkdownReader reader_;
  bool has_nested_html_list_ = Matches(R"(</[ou]l>\s*</li>)", scanned_.text).next();
  std::vector<Change> changes_;
  /// For each byte of the text, whether a change covers it.
  std::vector<bool> is_changed_;
};

}  // namespace

std::string rewrite_markdown(std::string_view text, MarkdownReader reader) {
  return MarkdownRewriter(without_comments(text, StatementKind::markdown), reader).rewrite();
}

}  // namespace fillsquare
