// The PDF that is made of a statement in Markdown.
#include "round/round_bench.hpp"

namespace fillsquare::test {
namespace {

struct PdfBench : RoundBench {
  PdfBench() : RoundBench("author = 'Jury'\nlicense = 'cc-by-sa'\nsubtasks = ['1:40', '1..3:60']") {
    write("r/statement/a.png", read_file(source_path("corpus/lamps/statement/lamps.png")));
    write("r/samples/1.in", "3\n...\n*..\n...\n");
  }

  [[nodiscard]] bool has_tools() const {
    return has_tool("pandoc") && has_tool("lualatex") && has_tool("pdftotext");
  }
  /// A form feed ends each page.
  [[nodiscard]] std::string text_of(const std::string& name) const {
    return passes("pdftotext -layout a/statement/" + name + ".pdf -");
  }
};

}  // namespace

TEST_CASE("a PDF has the round's bounds, points, samples and licence, in any script", "[pdf]") {
  const PdfBench bench;
  if (!bench.has_tools()) return;
  bench.write("r/statement/statement.en.md",
              "Here <!-- bounds --> ■.\n\n![Five lamps](a.png)\n\n## Points\n\n<!-- subtasks -->");
  bench.write("r/statement/statement.ru.md", "Свет, **свет** и `свет`.\n\n<!-- subtasks -->");
  bench.write("r/samples/1.ru.md", "Три касания.");
  const std::string line = "fillsquare export r --format cms --force --out a";
  CHECK_THAT(bench.passes(line), !contains("Missing: your statement"));
  CHECK_THAT(bench.text_of("english"), contains("1 ≤ N ≤ 3") && contains("Five lamps") &&
                                           contains("Jury, CC BY-SA 4.0") && contains("..X") &&
                                           contains("60") && !contains("Scoring"));
  CHECK_THAT(bench.text_of("russian"), contains("Свет, свет и свет.") && contains("Три касания.") &&
                                           contains("Баллы") && !contains("Sample"));

  const std::string pdf = bench.read("a/statement/russian.pdf");
  bench.write("r/statement/statement.en.md", "Hardly any font has the Khitan sign \U00018B00.");
  CHECK_THAT(bench.passes(line),
             contains("english.pdf, since converting it needs a font that has"));
  CHECK(bench.read("a/statement/russian.pdf") == pdf);
}

TEST_CASE("in a language that runs from right to left, the rows of a sample do not", "[pdf]") {
  const PdfBench bench;
  if (!bench.has_tools()) return;
  bench.write("r/statement/statement.he.md", "אור");
  bench.passes("fillsquare export r --format cms --out a");
  // With the boxes, words are given as they stand on the page.
  CHECK_THAT(bench.passes("pdftotext -bbox a/statement/statement.pdf -"),
             contains(">*..<") && !contains(">..*<"));
}

TEST_CASE("no page of a PDF ends within a sample", "[pdf]") {
  const PdfBench bench;
  if (!bench.has_tools()) return;
  bench.write("r/round.toml", "sizes = '1..15'");
  std::string board = "15\n";
  for (int row = 0; row < 15; ++row) board += "***************\n";
  bench.write("r/samples/1.in", board);
  // The story leaves room for half of the sample.
  std::string story;
  for (int line = 0; line < 24; ++line) story += "Story\n\n";
  bench.write("r/statement/statement.en.md", story);
  bench.passes("fillsquare export r --format cms --out a");
  const std::string text = bench.text_of("statement");
  CHECK_THAT(text.substr(0, text.find('\f')),
             contains("Story") && !contains("Sample") && !contains("*"));
  CHECK_THAT(text.substr(text.find('\f')), contains("Sample Input") && !contains("Story"));
}

TEST_CASE("a formula reaches no other file or program, even without the sandbox", "[pdf]") {
  const PdfBench bench;
  bench.write("outside.tex", "x");
  bench.write("r/statement/statement.en.md", "$\\immediate\\write18{touch " +
                                                 (bench / "ran").native() + "}\\input{" +
                                                 (bench / "outside.tex").native() + "}$");
  CHECK(bench.play("fillsquare export r --format cms --no-sandbox --out b").status == 1);
  CHECK_FALSE(std::filesystem::exists(bench / "ran"));
}

}  // namespace fillsquare::test
