// Programs of several files, and submissions of several programs.
#include "grade/classroom.hpp"
#include "support/files.hpp"

namespace fillsquare::test {
namespace {

const std::string all_right = " AC ................\n";
const std::string no_score = " INVALID ----------------\n";
const std::string generator = "#include <stdio.h>\nint main(void) { puts(\"3\"); }";
const std::string fails_late = chase_after("if (n == 8) return 1;");
const std::string fails_sample = chase_after("if (n == 3) return 1;");
const std::string calls_module = "int helper(void);\n" + chase_after("if (!helper()) return 1;");
const std::string helper_module = "// Called from main().\nint helper(void) { return 1; }";

}  // namespace

TEST_CASE("a submission is built with its modules, however it reaches them", "[grade]") {
  const Classroom room;
  room.write("class/a/src/a.c", "#include <helper.h>\n" + calls_module);
  room.write("class/a/include/helper.h", "");
  room.write("class/a/src/helper.c", helper_module);
  room.write("class/a/old/helper.c", helper_module);
  room.write("class/a/test/check.c", "#include <no_such_framework.h>");
  room.write("class/b/-b.c", calls_module);
  room.write("class/b/any name.c", helper_module);
  room.write("class/c/c.c", "#include \"pasted.c\"\n" + calls_module);
  room.write("class/c/pasted.c", helper_module);
  room.write("class/d/d.c", calls_module);
  room.write("class/d/other.c", "int helper(void) { return nothing; }");
  CHECK(room.rows("class") ==
        "a" + all_right + "b" + all_right + "c" + all_right + "d CE CCCCCCCCCCCCCCCC\n");
  CHECK_THAT(room.play("fillsquare grade set class").out,
             contains("other.c:1:") && contains("; 1 source compiled"));
  for (const std::string solver : {"class/a", "class/b/-b.c", "class/c/c.c"})
    CHECK(room.play("fillsquare judge set " + solver).status == 0);
  CHECK(room.play("fillsquare stress --size 3 --count 3 class/b").status == 0);
  CHECK_THAT(room.play("fillsquare extend set --against class/c --size 3 --duration 0.1").out,
             contains("c  still standing") && !contains("pasted"));
}

TEST_CASE("a source reaches only its own submission, or what it names beside it", "[grade]") {
  const Classroom room;
  room.write("class/ada.c", chase_after(""));
  room.write("class/bob.c", "#include \"ada.c\"");
  room.write("class/cy/cy.c", "#include \"../ada.c\"");
  room.run("mkdir class/dan; ln -s ../ada.c class/dan; cd class; zip -qry ../class.zip .");
  for (const std::string name : {"class", "class.zip"}) {
    CHECK(room.rows(name) == "ada.c" + all_right +
                                 "bob.c CE CCCCCCCCCCCCCCCC\ncy CE CCCCCCCCCCCCCCCC\ndan" +
                                 no_score);
  }
  CHECK(room.play("fillsquare judge set class/bob.c").status == 0);
  room.write("class/cy/private.txt", chase_after(""));
  room.run("ln -s ../ada.c class/cy/link.h");
  for (const std::string file : {"../ada.c", "private.txt", "link.h"}) {
    room.write("class/cy/cy.c", "#include \"" + file + "\"");
    CHECK_THAT(room.play("fillsquare judge set class/cy/cy.c").out, contains("  CE  "));
  }
  room.write("mine.c", "#include \"set/001.out\"");
  CHECK_THAT(room.play("rm -r class*; fillsquare judge set .").out, contains("No such file"));
}

TEST_CASE("of several programs, the solver is the one that answers the sample", "[grade]") {
  const Classroom room;
  room.write("class/a/lights.c", fails_late);
  room.write("class/a/main.c", generator);
  room.write("class/b/brute.c", fails_late);
  room.write("class/b/Solution.c", chase_after(""));
  room.write("class/c/brute.c", fails_late);
  room.write("class/c/fast.c", chase_after(""));
  room.write("class/d/gen.c", generator);
  room.write("class/d/fast.c", fails_sample);
  const std::string same = "a RE ............RRRR\nb" + all_right;
  CHECK(room.rows("class") == same + "c" + no_score + "d" + no_score);
  CHECK(room.rows("class --main 'fa*'") == same + "c" + all_right + "d RE RRRR............\n");
  CHECK_THAT(room.play("fillsquare grade set class").out,
             contains("none of which answers the sample: fast.c, gen.c") && contains("--main"));
  const Outcome judged = room.play("fillsquare judge set class/c");
  CHECK(judged.status == 2);
  CHECK_THAT(judged.err, contains("brute.c, fast.c; --main"));
}

TEST_CASE("a script's module is no rival, even if the script is wrong", "[grade]") {
  const Classroom room;
  if (!room.has_tool("python3")) return;
  room.write("mine/lights.py", "import board\nprint(board.TEXT)");
  room.write("mine/board.py", "TEXT = 'nonsense'");
  CHECK_THAT(room.play("fillsquare judge one mine").out, contains("PE") && contains("nonsense"));
}

TEST_CASE("outputs that would earn more than the program wait for the teacher", "[grade]") {
  const Classroom room;
  room.write("class/a/make.c", generator);
  room.write("class/b/b.c", fails_late);
  room.write("class/c/c.c", "int main(");
  room.write("class/d/d.c", chase_after(""));
  room.write("class/e.c", chase_after(""));
  room.run("zip -qj class/a/outputs.zip set/*.out; mkdir class/f");
  room.run("for s in b c f; do cp set/*.out class/$s; done; cp set/001.out class/d");
  const std::string plain = "e.c" + all_right + "f" + all_right;
  CHECK(room.rows("class") ==
        "a" + no_score + "b" + no_score + "c" + no_score + "d" + all_right + plain);
  CHECK(room.rows("class --work programs") ==
        "a PE PPPPPPPPPPPPPPPP\nb RE ............RRRR\nc CE CCCCCCCCCCCCCCCC\nd" + all_right +
            plain);
  CHECK(room.rows("class --work outputs") == "a" + all_right + "b" + all_right + "c" + all_right +
                                                 "d MISSING .???????????????\n" + plain);
  CHECK_THAT(room.play("fillsquare grade set class").out,
             contains("outputs that would score 100, and b.c, which scores 75") &&
                 contains("c.c, which does not compile") && contains("passed over: 001.out\n") &&
                 contains("--work programs or --work outputs"));
  CHECK_THAT(room.play("fillsquare grade set class --work outputs --json").out,
             contains(R"("passed_over":["b.c"])"));
}

TEST_CASE("a program finds its submission beside it, and cannot change it", "[grade]") {
  const Classroom room;
  const auto needs = [](const std::string& file) {
    return chase_after(
        fmt::format(R"(if (!fopen("{0}", "r") || fopen("{0}", "a")) return 1;)", file));
  };
  room.write("class/a/src/a.c", needs("near.json"));
  room.write("class/a/src/near.json", "{}");
  room.write("class/b/src/b.c", needs("data/far.json"));
  room.write("class/b/data/far.json", "{}");
  room.write("class/b/essay.pdf", "");
  room.write("class/b/venv/lights.c", "");
  // The same source shares a build with a's, but not its files.
  room.write("class/c/c.c", needs("near.json"));
  room.write("class/c/other.json", "{}");
  CHECK(room.rows("class") == "a" + all_right + "b" + all_right + "c RE RRRRRRRRRRRRRRRR\n");
  CHECK_THAT(room.play("fillsquare grade set class").out,
             contains("passed over: essay.pdf, venv/\n") && !contains("near.json") &&
                 !contains("far.json"));
  CHECK(room.play("fillsquare judge set class/a").status == 0);
}

TEST_CASE("a Python package runs as one, and finds its data by its own path", "[grade]") {
  const Classroom room(4);
  if (!room.has_tool("python3")) return;
  const std::string solver = read_file(source_path("tools/solvers/chase.py"));
  const std::string data =
      "import pathlib\n(pathlib.Path(__file__).parent / 'config.json').read_text()\n";
  for (const auto& [folder, import] : {std::pair("a/lights", "from . import board"),
                                       {"b/src/lights", "from lights.board import *"},
                                       {"c/v1.0", "import board; from . import board"},
                                       {"io", "from .board import *"}}) {
    const std::string path = std::string("class/") + folder;
    room.write(path + "/__main__.py",
               replaced(solver, "import sys\n", fmt::format("import sys\n{}\n", import)));
    room.write(path + "/__init__.py", "");
    room.write(path + "/board.py", data);
    room.write(path + "/config.json", "{}");
  }
  CHECK(room.rows("class") == "a AC ....\nb AC ....\nc AC ....\nio AC ....\n");
}

TEST_CASE("a compiler that is too old for a source gives it no verdict", "[grade]") {
  const Classroom room(4);
  room.write("own.toml", "c = { too_new = 'undefined reference to .from_c99' }");
  room.write("class/a.c", "int from_c99(void); int main(void) { return from_c99(); }");
  room.write("class/b.c", "int main(");
  CHECK(room.rows("class --languages own.toml", 2) == "a.c UNGRADED ----\nb.c CE CCCC\n");
  if (!room.has_tool("mcs")) return;
  room.write("sharp/a.cs", "var n = int.Parse(Console.ReadLine());\nConsole.WriteLine(n);\n");
  room.write("sharp/b.cs",
             "using System;\nclass A { static void Main() { Console.WriteLine(n) } }");
  CHECK(room.rows("sharp", 2) == "a.cs UNGRADED ----\nb.cs CE CCCC\n");
}

TEST_CASE("a missing toolchain leaves its rows without a score, and exits 2", "[grade]") {
  const Classroom room;
  room.write("own.toml", "rare = { extensions = ['.rare'], run = 'no-such-tool {file}' }");
  room.write("class/a.c", chase_after(""));
  room.write("class/b.rare", "x");
  room.write("class/c/c.c", chase_after(""));
  room.write("class/c/gen.rare", "x");
  CHECK(room.rows("class --languages own.toml --csv marks.csv", 2) ==
        "a.c" + all_right + "b.rare UNGRADED ----------------\nc" + all_right);
  CHECK_THAT(room.read("marks.csv"), contains("UNGRADED,0,16,,") && contains("needs no-such-tool"));
}

TEST_CASE("a submission past a limit is refused, and nothing of it is compiled", "[grade]") {
  const Classroom room;
  room.run(
      "mkdir -p class/{a,b,c,d}; cd class; touch a/{0..500}.h; truncate -s 1M b/{0..8}.c; "
      "echo x | tee c/{0..32}.py; truncate -s 2M e.c; cd d; seq 10033 | xargs touch");
  CHECK_THAT(room.play("fillsquare grade set class").out,
             contains("limit of 500 sources and headers, or 8 MiB\nb") && contains("8 MiB\nc") &&
                 contains("limit of 32 programs") && contains("limit of 10032 files") &&
                 contains("limit of 1 MiB") && contains("0 sources compiled"));
}

}  // namespace fillsquare::test
