// The setter's statements: their languages, their pictures, and what is made of Markdown.
#include "round/round_bench.hpp"
#include "statement/statement.hpp"

namespace fillsquare::test {
namespace {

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
  CHECK_THAT(bench.exports("dmoj"),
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
        "\\includegraphics[width=0.4\\textwidth]{a.png}\n\n\\section*{Input}\n\n"
        "\\begin{itemize}\n\\item\n  \\(N\\) $\\le$ 2\n\\end{itemize}\n");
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

TEST_CASE("TeX makes the same PDF each time, and reaches no other file or program", "[statement]") {
  const StatementBench bench;
  if (!bench.has_tool("pandoc")) return;
  // It is too large for CI to install.
  if (bench.run("command -v pdflatex").status != 0) return skip("pdflatex is not installed");
  CHECK_THAT(bench.exports("cms"), contains("Nothing is missing"));
  const std::string pdf = bench.read("a/statement/german.pdf");
  CHECK_THAT(pdf, contains("%PDF-") && contains("/Subtype /Image"));
  bench.write("outside.tex", "x");
  bench.write("r/statement/statement.en.md", "$\\immediate\\write18{touch " +
                                                 (bench / "ran").native() + "}\\input{" +
                                                 (bench / "outside.tex").native() + "}$");
  CHECK_THAT(bench.exports("cms --no-sandbox"),
             contains("failed in pdflatex") && contains("outside.tex' not found"));
  CHECK_FALSE(std::filesystem::exists(bench / "ran"));
  CHECK(bench.read("a/statement/german.pdf") == pdf);
}

}  // namespace fillsquare::test
