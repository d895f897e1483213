// What is read, rewritten and found in a statement without the help of pandoc.
#include <fmt/format.h>

#include "harness/catch.hpp"
#include "round/dialect_file.hpp"
#include "statement/comments.hpp"
#include "statement/markdown_faults.hpp"
#include "statement/rewrite_markdown.hpp"
#include "statement/tex_symbols.hpp"

namespace fillsquare::test {
namespace {

using Rewritings = std::vector<std::pair<std::string, std::string>>;

/// A line "LINE: CAUSE" for each fault.
std::string faults_in_markdown(std::string_view text, const Dialect& dialect = own_dialect()) {
  std::string lines;
  for (const TextFault& fault : markdown_faults(text, dialect))
    lines += fmt::format("{}: {}\n", fault.line, fault.cause);
  return lines;
}

void check_rewritings(MarkdownReader reader, const Rewritings& rewritings) {
  for (const auto& [typed, shipped] : rewritings) {
    CAPTURE(typed);
    CHECK(rewrite_markdown(typed, reader) == shipped);
    CHECK(faults_in_markdown(typed).empty());
  }
}

}  // namespace

TEST_CASE("a line that would lose its star, its words or its secrecy is a fault", "[statement]") {
  CHECK_THAT(faults_in_markdown("Cells:\n\n* is lit and . is dark.\n\nMore\n\n* one\n* two"),
             contains("3: the star that starts this line") && !contains("7:"));
  CHECK_THAT(faults_in_markdown("* . *"), contains("1: the star that starts this line"));
  CHECK_THAT(faults_in_markdown("Text\n\n[X]: touched"),
             contains("3: a line that starts with [X]:"));
  CHECK_THAT(faults_in_markdown("Text\n\n    <!-- jury -->"),
             contains("3: this comment is indented"));
  CHECK(faults_in_markdown("Bounds:\n\n* $N$ is small\n\nAlso\n\n* a\n\n* b").empty());
  CHECK_THAT(rewrite_markdown("Rows are 1~N,1~M.", MarkdownReader::pandoc), !contains("<sub>"));
}

TEST_CASE("ordinary Markdown ships as it is typed, and has no fault", "[statement]") {
  for (const std::string text :
       {"*One*, **two**, ***three***, **a *b* c**, **\"four\"**. and (*five*).",
        "The *i*th row, the *j*th cell, un**lit**, un**do**ne, row*s*, **B**oard, *$N$*.",
        "And *<b>x</b>*.",
        "* one\n* two\n  * three\n\n* * *\n\n***\n\n1. a\n2. b\n\n> quoted *words*",
        "Title\n---\n\n---\n\nText: more\n\n---\n",
        "a\\[i\\], see \\[1\\], \\* and \\_, a_i or b_j, 1 < 2 > 0, a --> b, 1, 2, ..., 9",
        "[a](http://a.b/~c_d*e*) <http://a.b/$x> http://a.b/~me and [b][id]\n\n[id]: http://a.b",
        "`<N>` and `\\le` and ``a ` b``\n\n```cpp\n<!-- kept -->\n*.*\n.*.\n[//]: # (kept)\n```\n",
        "Text\n\n    a <!-- kept -->\n    *.*\n    .*.\n\n- item\n\n  ~~~\n  <N> \\x\n  ~~~\n",
        "| a | b |\n|---|:-:|\n| `a|b` | c \\| d[^n] |\n\n[^n]: A note\n\n    in two *parts*.",
        "$\\left(\\frac{a}{b}\\right)^{10} \\le 2^N_i$ and more",
        "$$\\begin{cases}1&a\\\\0&b\\end{cases}$$",
        "<p>One\n\n<ul><li>a<li>b</ul>\n\n<pre>\n*.*\n.*.\n</pre>\n\n这是**重要**的"}) {
    check_rewritings(MarkdownReader::common, {{text, text}});
  }
}

TEST_CASE("the puzzle's stars and rows stay literal", "[statement]") {
  check_rewritings(MarkdownReader::common,
                   {{R"(Lit is "*" or '*', so "*" it is)", R"(Lit is "\*" or '\*', so "\*" it is)"},
                    {"A star (*), a *, and a *.", R"(A star (\*), a \*, and a \*.)"},
                    {"Rows ...*.. and *..*, or \"*.*\"", "Rows `...*..` and `*..*`, or \"`*.*`\""},
                    {"N*N or R*C, 2**N or 2**M", R"(N\*N or R\*C, 2\*\*N or 2\*\*M)"},
                    {"(N+1)*(N+1) or a * b * c", R"((N+1)\*(N+1) or a \* b \* c)"},
                    {"Both *,. and a*-1, or \"* . *\"", R"(Both \*,. and a\*-1, or "`* . *`")"},
                    {"*an N*N board*", R"(*an N\*N board*)"},
                    {"<b>*</b> or <code>*.*</code>", "<b>\\*</b> or <code>&#42;.&#42;</code>"},
                    {"<ul>\n    <li>*</li>\n</ul>", "<ul>\n<li>&#42;</li>\n</ul>"},
                    {"N is at most\n15. Each row", "N is at most\n15\\. Each row"}});
  check_rewritings(MarkdownReader::pandoc, {{"X...X and +--+", R"(X\.\.\.X and +\-\-+)"}});
}

TEST_CASE("formulas and pictures are written as each reader takes them", "[statement]") {
  const std::string formulas = R"(\(a*b\), $ c $, $$$d$$$, ~e~, \[f^2\], $5 or $6, ~7)";
  check_rewritings(MarkdownReader::common,
                   {{formulas, R"($a*b$, $c$, $d$, $e$, $$f^2$$, \$5 or \$6, ~7)"},
                    {"\\[\na\n+ b\n\\]\n\n```math\nc\n```", "$$a + b$$\n\n$$c$$"},
                    {"2^N^, H~2~O and 2^N+2^M", "2<sup>N</sup>, H<sub>2</sub>O and 2^N+2^M"}});
  check_rewritings(
      MarkdownReader::dmoj,
      {{formulas, R"(~a*b~, ~c~, ~d~, ~e~, $$f^2$$, $5 or $6, \~7)"},
       {"*an N*N board*", "*an N&#42;N board*"},
       {"<ul><li><ol><li>a</li></ol>\n  </li>\n</ul>", "<ul><li><ol><li>a</ol>\n</ul>"},
       {"$a~b$, \\$1, _c_ and a_b", "~a\\ b~, &#36;1, *c* and a_b"},
       {"![A \"B\"](a.png){width=40%}", R"(<img src="a.png" alt="A &quot;B&quot;" width="40%">)"}});
}

TEST_CASE("what cannot be kept, or was surely not meant, is a fault with its line", "[statement]") {
  for (const auto& [text, cause] :
       Rewritings{{"Read <N> lines", "<N> is not a tag"},
                  {"If a<b and c>d", "<b> is never closed"},
                  {"2N</sup>", "</sup> closes nothing"},
                  {"<div hidden>Secret</div>", "hidden HTML"},
                  {"N \\le 5", "\\le is a TeX command outside a formula"},
                  {"2^{N}", "TeX outside a formula"},
                  {"<!-- Secret", "never ends; close it with -->"},
                  {"<!-- Secret\n\nText\n<!-- sample -->", "still open"},
                  {"<!- Secret ->", "write a comment between"},
                  {"[//]: # (Secret\n\nand more)", "not clear where this comment ends"},
                  {"[Note]: rows count from 1", "is not shown"},
                  {"```\ncode", "never ends"},
                  {"A touch[^1]", "[^1] has no text"},
                  {"[^1]: Lost", "nothing refers to the footnote"},
                  {"$N \\le 5", "close it with $"},
                  {"\\(N", "close it with \\)"},
                  {"$\\frac{1}{2$", "lacks a }"},
                  {"$\\frac{1}$", "lacks an argument"},
                  {"$\\left( a$", "lacks a \\right"},
                  {"$a \\tiems b$", "did you mean \\times?"},
                  {"$2^10$", "write ^{10}"},
                  {"$a^b^c$", "twice in a row"},
                  {"$50%$", "write \\%"},
                  {"*.*\n...\n***", "would run together"},
                  {"0 1 0\n1 1 1", "would run together"},
                  {"A dark one is **.**", "either a row or a bold dot"},
                  {"| a | b | c |\n|---|---|", "this row has 3 cells"}}) {
    CAPTURE(text);
    CHECK_THAT(faults_in_markdown("Story\n\n" + text), Catch::StartsWith("3: ") && contains(cause));
  }
  CHECK_THAT(faults_in_markdown("bwb\nwwb", parse_dialect("lit = 'w'\ndark = 'b'", "mine")),
             contains("would run together"));
}

TEST_CASE("no kind of comment stays in Markdown", "[statement]") {
  check_rewritings(MarkdownReader::common,
                   {{"<!-- a -->\n\nOne<!-- b\n\n`c` --> two\n<!-- d -->\nthree", "One two\nthree"},
                    {"---\nsolution: gauss\n---\nText", "Text"},
                    {"<!-- a -->\n\n---\n# b\nc: d\n...\n\nText", "Text"},
                    {"+++\na = 1\n+++\nText", "Text"},
                    {"A\n\n[//]: # (b)\n[comment]: <> (c\nd)\n[e]: # \"f\"\n\nG", "A\n\nG"},
                    {"A\n\n[editorial]: http://a.b/secret\n", "A\n\n"},
                    {"<!-- see [a] -->\nB\n\n[a]: http://a.b/secret", "B\n\n"},
                    {"- a\n\n    <!-- b -->\n- c", "- a\n\n- c"},
                    {"<pre>a<!-- b --></pre>", "<pre>a</pre>"},
                    {"A ` b\n<!-- ` -->\n", "A ` b\n"}});
}

TEST_CASE("no kind of comment stays in TeX", "[statement]") {
  const std::string kept =
      "%% plainproblemname: A\n5\\% \\verb|%a| \\url{a%20b} $a \\iff b$ \\ifx\\a\\b c\\else d\\fi\n"
      "\\begin{verbatim}\n% \\iffalse\n\\end{verbatim}\n";
  for (const auto& [typed, shipped] :
       Rewritings{{kept, kept},
                  {"a\n  % b\nc% d\ne\\\\% f", "a\nc%\ne\\\\%"},
                  {"a\n\\begin{comment}\nb\n\\end{comment}\nc", "a\nc"},
                  {"a \\iffalse b \\ifx\\c\\d e\\else f\\fi % \\fi\n g\\fi h", "a h"},
                  {"a \\iffalse b\\else c % d\n\\fi\ne", "a c %\ne"},
                  {"a\n\\if0\nb\n\\fi\nc", "a\nc"},
                  {"\\end{document}\nb", "\\end{document}\n"}}) {
    CHECK(without_comments(typed, StatementKind::tex) == shipped);
    CHECK(unclosed_tex_comments(typed).empty());
  }
  CHECK(unclosed_tex_comments("a\n\\iffalse b").at(0).line == 2);
  CHECK(unclosed_tex_comments("\\begin{comment}").size() == 1);
}

TEST_CASE("symbols become commands that pdflatex knows, except in verbatim text", "[statement]") {
  CHECK(with_tex_symbols("■ $a ≤ b$ ü \\verb|■|") ==
        "\\ensuremath{\\blacksquare} $a \\ensuremath{\\le} b$ ü \\verb|■|");
  CHECK(characters_beyond_pdflatex("„Größe“ – Łódź").empty());
  CHECK(characters_beyond_pdflatex("a ■ да ■") == "■ д а");
}

}  // namespace fillsquare::test
