#include "statement/comments.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "external/regex.hpp"
#include "statement/markdown_scan.hpp"

namespace fillsquare {
namespace {

/// A part of a text to leave out, and what takes its place.
struct CommentRange {
  std::size_t begin;
  std::size_t end;
  std::string_view rest = {};
};

/// The command with which `tex` starts, such as \iffalse or \%.
std::string_view leading_tex_command(std::string_view tex) {
  const std::size_t end =
      tex.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", 1);
  return tex.substr(0, std::max<std::size_t>(end, 2));
}

class TexCommentFinder {
 public:
  explicit TexCommentFinder(std::string_view tex) : tex_(tex) {
    while (at_ < tex_.size()) {
      if (tex_[at_] == '%') {
        take_line_comment();
      } else if (tex_[at_] == '\\') {
        take_command();
      } else {
        ++at_;
      }
    }
    for (const Conditional& open : conditionals_) {
      if (open.is_false) fail(open.begin, "this \\iffalse never ends; close it with \\fi");
    }
    if (is_skipping()) comments.push_back({skipped_from_, tex_.size()});
  }

  /// They are in order, and do not overlap.
  std::vector<CommentRange> comments;
  std::vector<TextFault> faults;

 private:
  struct Conditional {
    std::size_t begin;
    /// Whether it is an \iffalse that is being removed. All others stay in the text.
    bool is_false;
    bool has_reached_else = false;
  };

  [[nodiscard]] bool is_skipping() const {
    return std::ranges::any_of(conditionals_, [](const Conditional& open) {
      return open.is_false && !open.has_reached_else;
    });
  }

  void fail(std::size_t offset, std::string cause) {
    faults.push_back(fault_at(tex_, offset, std::move(cause)));
  }

  void drop_until(std::size_t end, std::string_view rest = {}) {
    if (!is_skipping()) comments.push_back({at_, end, rest});
    at_ = end;
  }

  void take_line_comment() {
    const std::size_t end = std::min(tex_.find('\n', at_), tex_.size());
    // Kattis's tools read the problem's name from this one.
    if (tex_.substr(at_).starts_with("%% plainproblemname:")) {
      at_ = end;
      return;
    }
    // After text, the % itself stays, because it keeps the line's end from becoming a space.
    const std::size_t before = at_ == 0 ? tex_.npos : tex_.find_last_not_of(" \t", at_ - 1);
    drop_until(end, before == tex_.npos || tex_[before] == '\n' ? "" : "%");
  }

  void take_command() {
    constexpr std::string_view comment_end = "\\end{comment}";
    constexpr std::string_view document_end = "\\end{document}";
    const std::string_view rest = tex_.substr(at_);
    if (const std::size_t code = is_skipping() ? 0 : tex_verbatim_length(rest); code > 0) {
      at_ += code;
    } else if (Matches(R"(\A\\begin\s*\{comment\})", rest).next()) {
      const std::size_t end = tex_.find(comment_end, at_);
      if (end == tex_.npos) fail(at_, "this comment never ends; close it with \\end{comment}");
      drop_until(end == tex_.npos ? tex_.size() : end + comment_end.size());
    } else if (rest.starts_with(document_end) && conditionals_.empty()) {
      at_ += document_end.size();
      drop_until(tex_.size(), "\n");
    } else {
      follow_conditionals(leading_tex_command(rest));
    }
  }

  void follow_conditionals(std::string_view command) {
    const std::size_t begin = at_;
    at_ += command.size();
    const bool is_always_false =
        command == "\\iffalse" ||
        (command == "\\if" && Matches(R"(\A0\n)", tex_.substr(at_)).next());
    // A command that is being defined opens nothing. Nor does the arrow \iff, or a macro with
    // arguments such as \ifthenelse{...}.
    if (command == "\\newif" || command == "\\let") {
      Matches names(R"(\A(?:\s*=?\s*\\[A-Za-z]+){1,2})",
                    tex_.substr(at_, tex_.find('\n', at_) - at_));
      if (names.next()) at_ += names.text().size();
    } else if (is_always_false && !is_skipping()) {
      skipped_from_ = begin;
      conditionals_.push_back({begin, true});
    } else if (command.starts_with("\\if") && command != "\\iff" &&
               !tex_.substr(at_).starts_with('{')) {
      conditionals_.push_back({begin, false});
    } else if ((command == "\\else" || command == "\\fi") && !conditionals_.empty()) {
      // TeX passes over the spaces after a command.
      const std::size_t end = std::min(tex_.find_first_not_of(' ', at_), tex_.size());
      Conditional& open = conditionals_.back();
      if (open.is_false) comments.push_back({open.has_reached_else ? begin : skipped_from_, end});
      open.has_reached_else = true;
      if (command == "\\fi") conditionals_.pop_back();
    }
  }

  std::string_view tex_;
  std::size_t at_ = 0;
  /// Those that are open, the outermost first.
  std::vector<Conditional> conditionals_;
  /// Where the \iffalse stands whose text is being skipped.
  std::size_t skipped_from_ = 0;
};

std::vector<CommentRange> comment_ranges(std::string_view text, StatementKind kind) {
  if (kind == StatementKind::tex) return TexCommentFinder(text).comments;
  std::vector<CommentRange> comments;
  for (const MarkdownSpan& span : scan_markdown(text).spans) {
    if (span.kind == MarkdownSpan::Kind::comment) comments.push_back({span.begin, span.end});
  }
  return comments;
}

}  // namespace

std::string without_comments(std::string_view text, StatementKind kind) {
  std::string result;
  std::size_t done = 0;
  for (const CommentRange& comment : comment_ranges(text, kind)) {
    if (comment.begin > done) result += text.substr(done, comment.begin - done);
    result += comment.rest;
    done = comment.end;
    // A comment that has its lines to itself takes them along. An empty line in its place would
    // split the paragraph.
    const std::size_t line_start = result.rfind('\n') + 1;
    const std::size_t next = std::min(text.find_first_not_of(" \t", done), text.size());
    if (result.find_first_not_of(" \t", line_start) != result.npos) continue;
    done = next;
    if (next < text.size() && text[next] != '\n') continue;
    result.resize(line_start);
    done = std::min(next + 1, text.size());
    if (result.empty() || result.ends_with("\n\n"))
      done = std::min(text.find_first_not_of('\n', done), text.size());
  }
  return result.append(text.substr(done));
}

std::string with_blank_comments(std::string_view text, StatementKind kind) {
  std::string result(text);
  for (const CommentRange& comment : comment_ranges(text, kind)) {
    for (std::size_t i = comment.begin; i < comment.end; ++i) {
      if (result[i] != '\n') result[i] = ' ';
    }
  }
  return result;
}

std::vector<TextFault> unclosed_tex_comments(std::string_view tex) {
  return TexCommentFinder(tex).faults;
}

std::size_t tex_verbatim_length(std::string_view tex) {
  Matches code(R"re((?x) \A (?:
      \\begin\{ (?<environment> [vV]erbatim\*? | lstlisting | minted | alltt ) \} |
      \\(?: url | href | lstinline ) \{ [^}\n]* \} |
      \\(?: verb\*? | lstinline ) ([^A-Za-z\s\[]) .*? \2 ) )re",
               tex);
  if (!code.next()) return 0;
  if (code.text("environment").empty()) return code.text().size();
  const std::size_t end = tex.find(fmt::format("\\end{{{}}}", code.text("environment")));
  return end == tex.npos ? 0 : end;
}

}  // namespace fillsquare
