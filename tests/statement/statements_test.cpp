// The setter's statements: their languages, their pictures, and what is made of Markdown.
#include "round/round_bench.hpp"
#include "statement/statement.hpp"

namespace fillsquare::test {
namespace {

/// A statement with the kinds of markup that setters mix into Markdown.
constexpr const char* mixed_markup = R"(<!-- Secret -->

There are 2<sup>N</sup> first rows of N*N cells, or N*N, and \(3 \le N\).

Lit is "*", as in ...*.. or "*" in <b>bold</b>. An answer is X...X. A wall is ■. „Los!“

<table>
    <tr><th>Size</th><th>Touches</th></tr>
    <tr><td>3</td><td>$9$</td></tr>
</table>

<ol><li>first<li>second</ol>

| Word | Meaning |
|---|---|
| touch[^1] | switches five LEDs |

Table: Words

[^1]: Fewer at the border.

```text
■ □
```
)";

/// A round with Markdown in two languages, and a picture.
struct StatementBench : RoundBench {
  StatementBench() : RoundBench("title = { en = 'Lamps', de = 'Lampen & Co' }") {
    write("r/statement/a.png", read_file(source_path("corpus/lamps/statement/lamps.png")));
    write("r/statement/notes.md", "Secret");
    write("r/statement/statement.en.md", "# Lamps\nStory\n\n![A](a.png)\n\n## Input\n- $N$ ≤ 2");
    write("r/statement/statement.de.md", "Größe <img src='a.png'>\n<!-- sample: Ein | Aus -->");
  }

  std::string exports(const std::string& format, const std::string& start = "") const {
    return passes(start + "fillsquare export r --force --out a --format " + format);
  }
};

}  // namespace

TEST_CASE("pictures are found however they are named, but not in code or comments", "[statement]") {
  const Scratch scratch;
  for (const std::string name : {"a.png", "b.jpg", "img/c.png", "d e.png", "f.png", "g.png"})
    scratch.write(name, name);
  scratch.write("part.tex", "\\illustration{0.3}{b.jpg}{B}");
  const auto read = [&](const std::string& name, const std::string& text) {
    scratch.write(name, text);
    return read_statements(std::vector{scratch / name}).at(0);
  };
  const Statement markdown =
      read("my.pt-BR.md",
           "![a [1]](a.png) ![](./b.jpg \"B\") ![c](<img/c.png>) ![](d%20e.png) ![f][id]\n"
           "<img width=5 src=\"g.png\"> `![](x.png)` <!-- ![](x.png) --> [link](x.png)\n"
           "```\n![](x.png)\n```\n[id]: f.png\n");
  CHECK(markdown.language == "pt-BR");
  CHECK((markdown.pictures.size() == 6 && markdown.faults.empty()));
  CHECK(markdown.pictures.at("img/c.png") == "img/c.png");
  CHECK_THAT(markdown.bytes, contains("![](b.jpg \"B\")") && contains("![](picture-"));

  const Statement tex = read(
      "my.v2.tex", "5\\% \\includegraphics[width=1cm]{a}\n% \\includegraphics{x}\n\\input{part}");
  CHECK(tex.language == "en");
  CHECK((tex.pictures.size() == 2 && tex.faults.empty()));
  CHECK_THAT(tex.bytes, contains("{a.png}") && contains("\n\\illustration{0.3}{b.jpg}{B}"));
  CHECK_THROWS_WITH(read("loop.tex", "\\input{loop}"), contains("too deep"));
}

TEST_CASE("a statement takes no file from outside its round, and no test", "[statement]") {
  const StatementBench bench;
  bench.write("outside.png", "Secret");
  bench.write("outside.md", "Secret");
  bench.write("r/inside.png", "Mine");
  bench.run("ln -s ../../outside.png r/statement/link.png");
  bench.write("r/statement/statement.en.md",
              "![](../../outside.png) ![](link.png) ![](../tests/001.out) ![](../inside.png) ![](" +
                  (bench / "outside.png").native() + ")");
  CHECK_THAT(
      bench.exports("dmoj"),
      contains("r/statement/statement.en.md:1: the picture link.png lies outside r") &&
          contains("r/statement/statement.en.md:1: the picture ../tests/001.out is none of"));
  int inside = 0;
  for (const auto& [path, bytes] : bench.files("a")) {
    CHECK(bytes != "Secret");
    inside += bytes == "Mine" ? 1 : 0;
  }
  CHECK(inside == 1);
  CHECK_THAT(
      bench.play("ln -s ../../outside.md r/statement/statement.fr.md; fillsquare verify r").err,
      contains("statement.fr.md leads outside r"));
}

TEST_CASE("a misnamed statement is refused, and not passed over", "[statement]") {
  const RoundBench bench;
  for (const std::string name : {"lamps.md", "statement.german.md", "statement.en.html"}) {
    bench.write("r/statement/" + name, "Story");
    CHECK_THAT(bench.play("fillsquare export r --format dmoj --out a; rm -r r/statement").err,
               contains(name + " is not named as a statement is"));
  }
}

TEST_CASE("one Markdown statement serves each judge, in each language", "[statement]") {
  const StatementBench bench;
  if (!bench.has_tool("pandoc")) return;
  const std::string picture = bench.read("r/statement/a.png");
  bench.exports("kattis");
  CHECK(bench.read("a/problem_statement/problem.en.tex") ==
        "%% plainproblemname: Lamps\n\\problemname{Lamps}\n\nStory\n\n"
        "\\begin{center}\n\n\\includegraphics[width=0.4\\textwidth]{a.png}"
        "\n\n\\nopagebreak\\small\n\nA\n\n\\end{center}\n\n\\section*{Input}\n\n"
        "\\begin{itemize}\n\\item\n  \\(N\\) \\ensuremath{\\le} 2\n\\end{itemize}\n");
  CHECK_THAT(
      bench.read("a/problem_statement/problem.de.tex"),
      contains("{Lampen \\& Co}") && contains("Größe \\includegraphics") && !contains("Ein"));
  CHECK(bench.files("a/problem_statement").size() == 3);
  CHECK_THAT(bench.read("a/problem.yaml"), contains("name: \"Lamps\"\n"));
  bench.passes("fillsquare export r --format kattis --out b.zip");
  CHECK_THAT(bench.read("b.zip"), contains("b/problem_statement/a.png" + picture));

  bench.exports("icpc");
  CHECK_THAT(bench.read("a/problem.yaml"),
             contains("\"en\": \"Lamps\"\n  \"de\": \"Lampen & Co\""));
  CHECK(bench.files("a/statement").contains("problem.de.tex"));
  bench.exports("polygon");
  CHECK_THAT(bench.read("a/problem.xml"), contains("\"german\" value=\"Lampen &amp; Co\""));
  CHECK(bench.read("a/statement-sections/german/a.png") == picture);
  CHECK_THAT(bench.exports("domjudge"), contains("further language, de"));
  CHECK_THAT(bench.read("a/problem.html"), contains("src=\"data:image/png;base64,iVBOR") &&
                                               contains("<math") && contains("Sample Output"));
  bench.exports("handout");
  CHECK_THAT(bench.read("a/statement.de.html"), contains("<h2>Aus</h2>") && !contains("MiB"));
}

TEST_CASE("the judge's own kind wins, and what cannot be converted is missing", "[statement]") {
  const StatementBench bench;
  const std::string without_tools = "PATH=$(dirname $(command -v fillsquare)) ";
  CHECK_THAT(bench.exports("domjudge", without_tools),
             contains("Missing: your statement as problem.html, since converting it needs pandoc"));
  bench.write("r/statement/statement.en.tex", "\\problemname{Lamps}");
  CHECK_THAT(bench.exports("kattis", without_tools),
             contains("Missing: your statement (de) as") && !contains("your statement as"));
  CHECK(bench.read("a/problem_statement/problem.en.tex") == "\\problemname{Lamps}");
  bench.write("r/statement/statement.en.pdf", "%PDF-en");
  bench.write("r/statement/statement.de.pdf", "%PDF-de");
  bench.exports("cms", without_tools);
  CHECK(bench.read("a/statement/english.pdf") == "%PDF-en");
  CHECK(bench.read("a/statement/german.pdf") == "%PDF-de");
  bench.exports("cms", "rm r/statement/*.en.*; " + without_tools);
  CHECK(bench.read("a/statement/statement.pdf") == "%PDF-de");
  CHECK_THAT(bench.read("a/task.yaml"), contains("primary_language: de") && contains("Lampen"));
}

TEST_CASE("a marker is known however it is spelled, and a comment like it stays secret",
          "[statement]") {
  const RoundBench bench("subtasks = ['1:40', '1..2:60']");
  bench.write("r/statement/statement.en.md",
              "With <!-- Bounds -->.\n\n<!-- subtasks: ask Bob -->\n\n<!--Subtask-->\n\n"
              "<!-- samples: ask Bob -->\n\n<!-- samples: In | Out -->\n");
  bench.passes("fillsquare export r --format dmoj --out a");
  CHECK_THAT(bench.read("a/statement.md"), contains(R"(With ~1 \le N \le 2~.)") &&
                                               !contains("Bob") && contains("| 2 | 60 |") &&
                                               contains("## Out\n"));
  bench.write("r/statement/statement.en.md", "<!-- samples -->\n\n<!-- sample -->\n");
  CHECK_THAT(bench.play("fillsquare verify r").out,
             contains("statement.en.md:3: this marker would repeat"));
}

TEST_CASE("HTML, formulas, stars and footnotes keep their meaning in TeX and HTML", "[statement]") {
  const StatementBench bench;
  if (!bench.has_tool("pandoc")) return;
  bench.run("rm r/statement/statement.de.md");
  bench.write("r/statement/statement.en.md", mixed_markup);
  bench.exports("domjudge");
  const std::string tex = bench.read("a/problem_statement/problem.en.tex");
  for (const std::string part :
       {R"(2\textsuperscript{N})", R"(\(3 \le N\))", "``*''", R"(\texttt{...*..})", "X...X", "N*N",
        R"(\ensuremath{\blacksquare})", R"(\textbf{bold})", R"(3 & \(9\) \\)", "\\item\n  first",
        R"(touch\footnotemark{})", R"(\footnotetext{Fewer at the border.})", "Words", "Los!{}``"})
    CHECK_THAT(tex, contains(part));
  const std::string html = bench.read("a/problem.html");
  for (const std::string part : {"2<sup>N</sup>", "<math", "“*”", "<code>...*..</code>", "X...X",
                                 "N*N", "<table>", "Fewer at the border."})
    CHECK_THAT(html, contains(part));
  CHECK_THAT(tex + html, !contains("Secret") && !contains("emph") && !contains("<em>"));
}

TEST_CASE("no comment of the jury's ships, nor a picture that only it names", "[statement]") {
  const StatementBench bench;
  bench.write("r/statement/b.png", "Secret");
  bench.write("r/statement/part.tex", "Part % Secret");
  bench.write("r/statement/statement.en.md",
              "---\nidea: Secret\n---\nStory <!-- Secret -->\n\n[//]: # (Secret ![](b.png))\n\n"
              "```\n<!-- sample -->\n<!-- written for size 9 -->\n```\n");
  bench.write("r/statement/statement.en.tex",
              "\\input{part} Story\n\\iffalse Secret \\includegraphics{b} \\input{gone}\\fi\n");
  for (const std::string format : {"icpc", "dmoj", "handout"}) {
    CHECK_THAT(bench.exports(format, "PATH=$(dirname $(command -v fillsquare)) "),
               !contains("gone"));
    for (const auto& [path, bytes] : bench.files("a")) CHECK_THAT(bytes, !contains("Secret"));
  }
  CHECK(bench.read("a/statement.md") ==
        "Story \n\n```\n<!-- sample -->\n<!-- written for size 9 -->\n```\n");
  CHECK(bench.read("a/statement.tex") == "Part %\n Story\n");
}

TEST_CASE("a garbled statement stops verify and export", "[statement]") {
  const RoundBench bench;
  bench.write("r/statement/statement.en.md", "Story\n\nRead <N> lines.\n");
  bench.write("r/statement/statement.de.tex", "Text\n\\iffalse\n");
  for (const std::string command : {"verify r", "export r --format dmoj --out a"}) {
    const Outcome outcome = bench.play("fillsquare " + command);
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.out + outcome.err, contains("statement.en.md:3: <N> is not a tag") &&
                                              contains("statement.de.tex:2: this \\iffalse"));
  }
  CHECK_FALSE(std::filesystem::exists(bench / "a"));
}

}  // namespace fillsquare::test
