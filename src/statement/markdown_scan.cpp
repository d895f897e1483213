#include "statement/markdown_scan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "external/regex.hpp"
#include "statement/html_tags.hpp"
#include "support/words.hpp"

namespace fillsquare {
namespace {

class MarkdownScanner {
 public:
  explicit MarkdownScanner(std::string_view text)
      : text_(text), result_{.text = text, .prose = std::string(text)} {}

  ScannedMarkdown scan() {
    while (at_ < text_.size()) {
      const bool is_in_html = tags_.is_in_block();
      const bool starts_line = at_ == 0 || text_[at_ - 1] == '\n';
      if (tags_.is_in_code()) {
        if (!take_comment() && !take_tag()) take_html_code();
      } else if (!(starts_line && take_block()) && !take_inline()) {
        ++at_;
      }
      result_.is_in_html.resize(at_, is_in_html);
    }
    for (auto& [offset, cause] : tags_.finish()) fail(offset, std::move(cause));
    return std::move(result_);
  }

 private:
  using Kind = MarkdownSpan::Kind;
  static constexpr std::size_t none = std::string_view::npos;
  /// Markdown takes a line that is indented by this much for code. A tab counts as much.
  static constexpr std::size_t code_indent = 4;

  [[nodiscard]] bool sees(std::string_view start) const {
    return text_.substr(at_).starts_with(start);
  }
  /// A line end stands in for what lies outside the text.
  [[nodiscard]] unsigned char byte_at(std::size_t offset) const {
    return offset < text_.size() ? text_[offset] : '\n';
  }
  [[nodiscard]] std::size_t line_end(std::size_t offset) const {
    return std::min(text_.find('\n', offset), text_.size());
  }
  [[nodiscard]] std::string_view line_from(std::size_t offset) const {
    return text_.substr(offset, line_end(offset) - offset);
  }

  /// The rest of the paragraph, which ends at an empty line, a fence or a comment's line.
  [[nodiscard]] std::string_view paragraph() {
    if (at_ < paragraph_end_) return text_.substr(at_, paragraph_end_ - at_);
    std::size_t end = line_end(at_);
    for (; end < text_.size(); end = line_end(end + 1)) {
      std::string_view line = line_from(end + 1);
      line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
      if (line.empty() || line.starts_with("<!--") || line.starts_with("```")) break;
    }
    paragraph_end_ = end;
    return text_.substr(at_, end - at_);
  }

  void fail(std::size_t offset, std::string cause) {
    result_.faults.push_back(fault_at(text_, offset, std::move(cause)));
  }

  /// Records the span from here to `end`, and moves past it. Always returns true.
  bool take(Kind kind, std::size_t end, char mask, std::string_view formula = {}) {
    result_.spans.push_back({kind, at_, end, formula});
    for (; at_ < end; ++at_) {
      if (text_[at_] != '\n' || mask == masked_word) result_.prose[at_] = mask;
    }
    return true;
  }

  /// Takes what can only begin at the start of a line.
  bool take_block() {
    const std::string_view line = line_from(at_);
    const std::size_t blanks = line.find_first_not_of(" \t");
    if (blanks == none) {
      is_between_blocks_ = true;
      tags_.end_paragraph();
      return false;
    }
    const std::size_t indent =
        blanks + (code_indent - 1) * std::ranges::count(line.substr(0, blanks), '\t');
    if (is_between_blocks_ && !tags_.is_in_block() && indent >= list_indent_ + code_indent) {
      if (line.substr(blanks).starts_with("<!--")) {
        fail(
            at_,
            "this comment is indented, so it would be shown as code; remove the indent or, to show "
            "it, put a line ``` before and after it");
      }
      return take(Kind::code_block, line_end(at_), masked_block);
    }

    Matches start(R"(^[ \t>]*(?:(?<item>[-+*]|\d+[.)])[ \t]+|(?<note>\[\^[^\]]+\]:))?)", line);
    start.next();
    if (!start.text("item").empty()) {
      list_indent_ = start.text().size();
    } else if (!start.text("note").empty()) {
      list_indent_ = code_indent;
    } else if (is_between_blocks_) {
      list_indent_ = std::min(list_indent_, indent);
    }
    if (take_front_matter(line) || take_fenced_code(start.text().size()) ||
        take_link_definition(line)) {
      is_between_blocks_ = true;
      return true;
    }
    // A comment on a line of its own neither starts a paragraph nor ends one.
    if (!line.substr(blanks).starts_with("<!--"))
      is_between_blocks_ = Matches("#+ .*", line).whole();
    return false;
  }

  /// Takes settings between two lines of --- or +++, or the lines with % that open a pandoc file.
  bool take_front_matter(std::string_view line) {
    if (!is_between_blocks_ || std::string_view("-+%").find(line[0]) == none) return false;
    const bool is_at_top = result_.prose.find_first_not_of(" \t\n") == at_;
    if (is_at_top && line.starts_with("% ")) return take(Kind::comment, line_end(at_), ' ');
    if (trimmed(line) != "---" && trimmed(line) != "+++") return false;
    // Further down, --- is also a rule, so only a key in lower case shows that settings follow.
    const char* const first_setting =
        is_at_top ? R"(\A.*\n(?:\s*#.*\n)*\s*["']?[\w -]+["']? *[:=]|\A.*\n#.*\n[-+]{3})"
                  : R"(\A---.*\n[a-z_-]+:\s)";
    if (!Matches(first_setting, text_.substr(at_)).next()) return false;
    for (std::size_t end = line_end(at_); end < text_.size(); end = line_end(end + 1)) {
      const std::string_view last = trimmed(line_from(end + 1));
      if (last == trimmed(line) || last == "...")
        return take(Kind::comment, line_end(end + 1), ' ');
    }
    if (is_at_top)
      fail(at_,
           fmt::format("this front matter never ends; close it with a line {}", trimmed(line)));
    return false;
  }

  /// `prefix` is the length of the indentation and the list marker before the fence.
  bool take_fenced_code(std::size_t prefix) {
    Matches opening(R"((?<fence>`{3,}+|~{3,}+)(?<language>[^`~]*))", line_from(at_ + prefix));
    if (!opening.whole()) return false;
    const std::string_view fence = opening.text("fence");
    const std::string closing = fmt::format(R"([ \t>]*{}+[ \t]*)", fence);
    const std::size_t first = line_end(at_);
    for (std::size_t end = first; end < text_.size(); end = line_end(end + 1)) {
      if (!Matches(closing, line_from(end + 1)).whole()) continue;
      at_ += prefix;
      if (trimmed(opening.text("language")) != "math")
        return take(Kind::code_block, line_end(end + 1), masked_block);
      return take(Kind::display_formula, line_end(end + 1), masked_word,
                  text_.substr(first, end - first));
    }
    fail(at_, fmt::format("this block of code never ends; close it with a line {}", fence));
    at_ = first;
    return true;
  }

  /// Takes a line such as "[label]: address". No renderer shows it, so people also use it for
  /// comments, as in "[//]: # (a comment)".
  bool take_link_definition(std::string_view line) {
    Matches parts(R"([ \t>]*(?<label>\[(?!\^)[^\[\]]*\]):\s*(?<address>\S*)\s*(?<title>.*?)\s*)",
                  line);
    if (!parts.whole()) return false;
    const std::string_view label = parts.text("label");
    const std::string_view address = parts.text("address");
    const std::string_view title = parts.text("title");
    const bool is_remark = label == "[//]" || equals_in_any_case(label, "[comment]") ||
                           address == "#" || address == "<>" || address == "//";
    if (!is_remark && Matches("(?i)" + Matches::literal(label) + "(?!:)", text_).next())
      return take(Kind::address, line_end(at_), masked_block);
    const bool is_address = address.empty() || address.find_first_of("./:#") < address.size() - 1;
    if (!is_remark && (!is_address || !Matches(R"((["'(].*)?)", title).whole())) {
      fail(at_, fmt::format("a line that starts with {0}: defines a link, and is not shown; write "
                            "\\{0}: to show it, or put it between <!-- and -->",
                            printable(label)));
    }
    // The comment may start on the next line, and may run on until its bracket or quote is closed.
    const std::string_view rest = paragraph();
    const std::size_t after_address = (address.empty() ? line.end() : address.end()) - line.begin();
    Matches remark(R"re((?s)\A\s*(?:\(.*?\)|".*?"|'.*?')[ \t]*(?=\n|\z))re",
                   rest.substr(after_address));
    if (remark.next()) return take(Kind::comment, at_ + after_address + remark.text().size(), ' ');
    if (Matches(R"(["'(].*)", title).whole() || address.empty())
      fail(at_, "it is not clear where this comment ends; put it between <!-- and -->");
    return take(Kind::comment, line_end(at_), ' ');
  }

  bool take_inline() {
    switch (text_[at_]) {
      case '<':
        return take_comment() || take_autolink() || take_tag();
      case '`':
        return take_inline_code();
      case '$':
        return take_dollar_formula();
      case '~':
        return take_tilde_formula();
      case '\\':
        if (take_bracket_formula()) return true;
        return std::ispunct(byte_at(at_ + 1)) != 0 && take(Kind::escape, at_ + 2, masked_word);
      case '(':
        return byte_at(at_ - 1) == ']' && take_link_address();
      case 'h':
        return (sees("http://") || sees("https://")) && take_bare_address();
      default:
        return false;
    }
  }

  bool take_comment() {
    if (!sees("<!--")) return false;
    const std::size_t close = text_.find("-->", at_ + 2);
    if (close == none) {
      fail(at_, "this comment never ends; close it with -->");
      return take(Kind::comment, text_.size(), ' ');
    }
    if (text_.find("<!--", at_ + 1) < close)
      fail(at_, "this comment is still open where the next one starts; close it with -->");
    return take(Kind::comment, close + 3, ' ');
  }

  bool take_autolink() {
    Matches link(R"(\A<(?:[A-Za-z]+://|mailto:|[\w.+-]+@)[^\s<>]+>)", line_from(at_));
    return link.next() && take(Kind::address, at_ + link.text().size(), masked_word);
  }

  bool take_bare_address() {
    // Punctuation at its end belongs to the sentence.
    Matches link(R"(\A[^\s<>|\]]*[\w/])", line_from(at_));
    return link.next() && take(Kind::address, at_ + link.text().size(), masked_word);
  }

  bool take_link_address() {
    std::string_view rest = paragraph();
    rest = rest.substr(0, rest.find("<!--"));
    int depth = 0;
    for (std::size_t i = 0; i < rest.size(); ++i) {
      if (rest[i] == '(') ++depth;
      if (rest[i] != ')' || --depth > 0) continue;
      const std::size_t close = at_ + i;
      ++at_;
      return take(Kind::address, close, masked_word);
    }
    return false;
  }

  bool take_tag() {
    if (!sees("<")) return false;
    const std::optional<HtmlTag> tag = leading_html_tag(paragraph());
    if (!tag) return false;
    tags_.add(*tag, at_);
    const char bracket = tag->is_closing ? ')' : '(';
    return take(Kind::tag, at_ + tag->text.size(),
                tag->name == "img"    ? masked_word
                : tag->breaks_prose() ? masked_block
                                      : bracket);
  }

  void take_html_code() {
    take(tags_.is_open("pre") ? Kind::html_preformatted : Kind::html_code,
         std::min(text_.find('<', at_ + 1), text_.size()), masked_word);
  }

  bool take_inline_code() {
    const std::string_view rest = paragraph();
    const auto run_at = [&](std::size_t start) {
      return std::min(rest.find_first_not_of('`', start), rest.size()) - start;
    };
    const std::size_t length = run_at(0);
    for (std::size_t i = length; (i = rest.find('`', i)) != none; i += run_at(i)) {
      if (run_at(i) == length) return take(Kind::inline_code, at_ + i + length, masked_word);
    }
    at_ += length;
    return true;
  }

  /// The text between the delimiter that starts here and `closing`, which is as long. It is empty
  /// if the paragraph ends first.
  [[nodiscard]] std::string_view enclosed_by(std::string_view closing) {
    const std::string_view rest = paragraph().substr(closing.size());
    for (std::size_t i = 0; i < rest.size() && !rest.substr(i).starts_with("<!--"); ++i) {
      if (rest.substr(i).starts_with(closing)) return rest.substr(0, i);
      if (rest[i] == '`') break;
      if (rest[i] == '\\') ++i;
    }
    return {};
  }

  bool take_formula(Kind kind, std::string_view formula, std::size_t delimiter) {
    return take(kind, at_ + formula.size() + 2 * delimiter, masked_word, formula);
  }

  static bool has_outer_space(std::string_view formula) {
    return std::isspace(static_cast<unsigned char>(formula.front())) != 0 ||
           std::isspace(static_cast<unsigned char>(formula.back())) != 0;
  }

  /// Takes $N$ or $$N$$, and Codeforces's $$$N$$$. Prices such as "$5 or $10" are prose.
  bool take_dollar_formula() {
    const std::string_view dollars = sees("$$$") ? "$$$" : sees("$$") ? "$$" : "$";
    const std::string_view formula = enclosed_by(dollars);
    const auto is_price = [&] {
      if (std::isdigit(byte_at(at_ + formula.size() + 2)) != 0) return true;
      // "$ N $" is a formula too, unless it has a word that is no TeX command.
      return has_outer_space(formula) && Matches(R"((?<![\\\p{L}{])\p{L}{2})", formula).next();
    };
    if (!formula.empty() && (dollars != "$" || !is_price())) {
      return take_formula(dollars == "$$" ? Kind::display_formula : Kind::inline_formula, formula,
                          dollars.size());
    }
    if (dollars != "$" || std::isalpha(byte_at(at_ + 1)) != 0 || byte_at(at_ + 1) == '\\') {
      fail(at_, fmt::format("this formula never ends; close it with {}, or write \\$ for a dollar "
                            "sign",
                            dollars));
    }
    at_ += dollars.size();
    return true;
  }

  /// Takes DMOJ's ~N~. The tildes of "~5 to ~10", of H~2~O and of ~~struck~~ text are prose.
  bool take_tilde_formula() {
    if (std::isalnum(byte_at(at_ - 1)) != 0 || byte_at(at_ - 1) == '~') return false;
    const std::string_view formula = enclosed_by("~");
    if (formula.empty() || has_outer_space(formula) ||
        std::isalnum(byte_at(at_ + formula.size() + 2)) != 0)
      return false;
    return take_formula(Kind::inline_formula, formula, 1);
  }

  /// Takes \(N\) or \[N\]. In a\[i\] and in "see \[1\]", the backslashes only escape the brackets.
  bool take_bracket_formula() {
    if (sees("\\(")) {
      const std::string_view formula = enclosed_by("\\)");
      if (!formula.empty()) return take_formula(Kind::inline_formula, formula, 2);
      fail(at_, "this formula never ends; close it with \\), or write ( for a bracket");
    }
    if (!sees("\\[") || std::isalnum(byte_at(at_ - 1)) != 0) return false;
    const std::string_view formula = enclosed_by("\\]");
    if (formula.empty()) return false;
    const bool stands_alone = byte_at(at_ - 1) == '\n' && byte_at(at_ + formula.size() + 4) == '\n';
    return (stands_alone || has_outer_space(formula) ||
            formula.find_first_of("\\^_=<>+") != none) &&
           take_formula(Kind::display_formula, formula, 2);
  }

  std::string_view text_;
  ScannedMarkdown result_;
  std::size_t at_ = 0;
  /// Where the paragraph ends that `paragraph` last measured.
  std::size_t paragraph_end_ = 0;
  OpenHtmlTags tags_;
  /// Whether the next line cannot continue a paragraph.
  bool is_between_blocks_ = true;
  /// The indentation of the text of the list item or footnote that the scan is in, or 0.
  std::size_t list_indent_ = 0;
};

}  // namespace

ScannedMarkdown scan_markdown(std::string_view text) { return MarkdownScanner(text).scan(); }

TextFault fault_at(std::string_view text, std::size_t offset, std::string cause) {
  const auto earlier_lines = std::ranges::count(text.substr(0, offset), '\n');
  return {.line = static_cast<std::size_t>(earlier_lines) + 1, .cause = std::move(cause)};
}

}  // namespace fillsquare
