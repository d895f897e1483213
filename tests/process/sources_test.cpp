// Sources in each language, through the real program.
#include "harness/arena.hpp"
#include "harness/catch.hpp"
#include "harness/sets.hpp"
#include "process/source.hpp"

namespace fillsquare::test {
namespace {

/// `right` reads the size, uses a scratch file and answers the example. `broken` does not compile.
void check_language(const std::string& tool, const std::string& extension, const std::string& right,
                    const std::string& broken) {
  const Arena arena;
  if (!arena.has_tool(tool)) return;
  arena.write("my right one" + extension, right);
  const Outcome passed =
      arena.play("fillsquare judge one --time-limit 60 'my right one'" + extension);
  INFO(passed.out << passed.err);
  CHECK(passed.out.starts_with("1  AC"));
  CHECK_FALSE(std::filesystem::exists(arena / "scratch"));

  arena.write("broken" + extension, broken);
  const Outcome failed = arena.play("fillsquare judge one broken" + extension);
  INFO(failed.out << failed.err);
  CHECK(failed.status == 1);
  CHECK(failed.out.starts_with("broken" + extension + "  CE  "));
  CHECK(failed.out.find("broken" + extension, 1) != std::string::npos);
}

const std::string answer = R"("X..\n..X\nX..\n")";
const std::string right_c = "#include <stdio.h>\nint main(void) { printf(" + answer + "); }\n";

}  // namespace

TEST_CASE("a source in C has the judges' flags and a deep stack", "[sources]") {
  check_language("gcc", ".c",
                 R"(#include <math.h>
    #include <stdio.h>
    int down(int left) { volatile char frame[1024] = {0}; return left ? down(left - 1) + frame[7] : 0; }
    int main(void) {
      int n;
    #if defined ONLINE_JUDGE && defined __OPTIMIZE__
      if (scanf("%d", &n) == 1 && cbrt(n) > 1 && fopen("scratch", "w") && !down(60000)) printf()" +
                     answer + R"();
    #endif
    })",
                 "int main(void) { return x; }");
}

TEST_CASE("a source in C++ is judged", "[sources]") {
  check_language("g++", ".cpp",
                 R"(#include <fstream>
    #include <iostream>
    #include <thread>
    int main() {
      int n;
      std::ifstream("/dev/stdin") >> n;
      if (n == 3 && std::ofstream("scratch")) std::jthread([] { std::cout << )" +
                     answer + "; }); }",
                 "int main( {");
}

TEST_CASE("a source in Python is judged, whatever its encoding", "[sources]") {
  check_language(
      "python3", ".py",
      "# caf\xE9\r\nimport random, collections\r\nopen('scratch', 'w').write(input())\r\nprint(" +
          answer + ")",
      "def f(:\n");
  check_language("python3", ".py",
                 "# -*- coding: cp1252 -*-\nimport shutil\nshutil.copy2(__file__, 'scratch')\n"
                 "if ord('\xC1') == 193: print(" +
                     answer + ")",
                 "def f(:\n");
}

TEST_CASE("a source in Java may have any name, and its garbage is collected", "[sources]") {
  check_language("javac", ".java",
                 "\xEF\xBB\xBF"
                 R"(package a.b; // public class Other {
    public class Litter {
      static volatile int[] last;
      static int down(int left) { return left == 0 ? 0 : down(left - 1) * 3; }
      public static void main(String[] words) throws Exception {
        new java.io.FileWriter("scratch").write(new java.util.Scanner(System.in).nextInt());
        java.io.File.createTempFile("scratch", "");
        last = new int[1 << 25];
        for (int i = down(200000); i < 1000000; i++) last = new int[256];
        System.out.print()" +
                     answer + "); } }",
                 "class A { int x = ; }");
}

TEST_CASE("JavaScript runs as CodinGame has it, and as plain Node does", "[sources]") {
  check_language("node", ".js",
                 "const down = (left) => left && down(left - 1) * 3;\n"
                 "if (readline() === '3' && readline() === '...' && !down(200000)) print(" +
                     answer + ");",
                 "let let = ;");
  check_language(
      "node", ".js",
      "const readline = require('readline'); require('fs').writeFileSync('scratch', '');\n"
      "readline.createInterface({input: process.stdin}).once('line', () => console.log(" +
          answer + "));",
      "}");
}

TEST_CASE("TypeScript runs as CodinGame has it", "[sources]") {
  check_language(
      "tsc", ".ts",
      "const size: number = parseInt(readline());\nif (size === 3) console.log(" + answer + ");",
      "const size: number = readline();");
  check_language("tsc", ".ts",
                 "import fs from 'fs'; import * as readline from 'node:readline';\n"
                 "fs.writeFileSync('scratch', `${performance.now()}`);\n"
                 "const lines: readline.Interface = readline.createInterface(process.stdin);\n"
                 "lines.once('line', () => console.log(" +
                     answer + "));",
                 "}");
}

TEST_CASE("a source in PHP is judged", "[sources]") {
  check_language("php", ".php",
                 "<?php file_put_contents('scratch', fgets(STDIN)); echo " + answer + ";",
                 "<?php echo (;");
}

TEST_CASE("a source in Rust is judged", "[sources]") {
  check_language(
      "rustc", ".rs",
      "fn main() { std::fs::write(\"scratch\", \"\").unwrap(); print!(" + answer + "); }",
      GENERATE("fn main() { x }", "#![crate_type = \"lib\"]"));
}

TEST_CASE("a source in Go is judged", "[sources]") {
  check_language("go", ".go",
                 "package main\nimport \"fmt\"\nfunc main() { var n int; fmt.Scan(&n); fmt.Print(" +
                     answer + ") }",
                 "package main\nfunc main() { x }");
  const Arena arena;
  if (!arena.has_tool("go")) return;
  arena.write("a.go", "package solution\nfunc main() {}");
  CHECK(arena.play("fillsquare judge one a.go").out.starts_with("a.go  CE"));
}

TEST_CASE("Java's file and main class are read from its text", "[sources]") {
  const auto names = [](const std::string& source) {
    const JavaNames found = java_names(source);
    return found.public_class + " " + found.main_class;
  };
  const std::string main = " static void main(String[] a) {} ";
  CHECK(names("class Solution {" + main + "}") == " Solution");
  CHECK(names("/* public class A */ class B { char c = '}'; String s = \"\\\"}\"; } public final "
              "class C {" +
              main + "}") == "C C");
  CHECK(names("class Test {" + main + "} public class A {" + main + "} class Z {" + main + "}") ==
        "A A");
  CHECK(names("class Test {" + main + "} class Solution {" + main + "}") == " Solution");
  CHECK(names("package p; public class A { public static class In {" + main + "} }") == "A p.A$In");
  CHECK(names("class A { Object o = A.class; void f() { } " + main + "}") == " A");
}

TEST_CASE("each run of a source starts in an empty folder, on any number of jobs", "[sources]") {
  const Arena arena;
  arena.write("mine.c", R"(#include <stdio.h>
    #include <sys/stat.h>
    #include <unistd.h>
    int main(void) {
      if (!fopen("t", "wx") || mkdir("locked", 0300) || !fopen("locked/t", "w")) return 1;
      for (int i = 0; i < 3; ++i) if (mkdir("d", 0700) || chdir("d")) return 2;
      usleep(20000);
      printf()" + answer + "); }");
  const Outcome outcome = arena.play(
      "mkdir tmp; for i in {2..9}; do cp one/1.in one/$i.in; done; "
      "TMPDIR=$PWD/tmp fillsquare judge one mine.c --jobs 3 " +
      std::string(GENERATE("", "--no-sandbox")) + " && ls tmp");
  CHECK_THAT(outcome.out, contains("9 cases: 9 AC") && !contains("fillsquare-"));
}

TEST_CASE("a source is compiled once for each content and toolchain", "[sources]") {
  const Arena arena;
  arena.write("a.c", right_c);
  arena.write("tools/gcc", "#!/bin/sh\necho >>$LOG\nexec $REAL \"$@\"\n");
  const auto compilations_after = [&](const std::string& line) {
    return arena
        .play(
            "export LOG=$PWD/log REAL=$(command -v gcc); PATH=$PWD/tools:$PATH; chmod +x "
            "tools/gcc; " +
            line + " --no-sandbox >&2; wc -l <log")
        .out;
  };
  CHECK(compilations_after("fillsquare judge one a.c") == "1\n");
  CHECK(compilations_after("cp a.c b.c; fillsquare stress --count 1 b.c") == "1\n");
  CHECK(compilations_after("echo >>a.c; fillsquare judge one a.c") == "2\n");
  CHECK(compilations_after("echo >>tools/gcc; fillsquare judge one a.c") == "3\n");
  // An entry that has the same key but another source is not used.
  CHECK(compilations_after("echo | tee -a ../cache/*/*/recipe >&2; fillsquare judge one a.c") ==
        "4\n");
  CHECK(arena
            .play("touch -d '40 days ago' ../cache/*/*; fillsquare judge one a.c >&2; ls "
                  "../cache/* | wc -l")
            .out == "1\n");
  CHECK(arena.play("XDG_CACHE_HOME=/dev/null/x fillsquare judge one a.c").status == 0);
}

TEST_CASE("a toolchain that is missing or broken is an error, and never a verdict", "[sources]") {
  const Arena arena;
  arena.write("a.c", right_c);
  arena.write("tools/gcc", "#!/bin/sh\necho 'cc1 is missing' >&2; exit 1\n");
  const std::string judge = "f=$(command -v fillsquare); PATH=$PWD/tools $f judge one ";
  for (const auto& [line, cause] : std::vector<std::pair<std::string, std::string>>{
           {judge + "a.c",
            "a.c needs gcc, which is not on PATH; install it (on Debian, the package gcc)"},
           {"chmod +x tools/gcc; " + judge + "a.c",
            "does not compile even an empty program in the sandbox: cc1 is missing"},
           {"fillsquare judge one one/1.in", "name one with --language"},
           {"fillsquare judge one a.c -- chase",
            "name the solver's source, or put its command after --"},
           {"fillsquare judge one", "name the solver's source, or put its command after --"}}) {
    const Outcome outcome = arena.play(line);
    CHECK(outcome.status == 2);
    CHECK(outcome.out.empty());
    CHECK_THAT(outcome.err, contains(cause));
  }
  arena.write("a.txt", as_utf16(right_c));
  CHECK(arena.play("fillsquare judge one a.txt --language c").status == 0);
}

TEST_CASE("a toolchain that is too old is no CE, and still grades what it compiles", "[sources]") {
  const Arena arena;
  // Like Kotlin 1.3, this compiler knows readLine() but not readln().
  arena.write("tools/kotlinc", R"(#!/bin/sh
    if [ ! -e ${0%/*}/../lib/new ] && grep -q readln *.kt; then echo 'main.kt:1:14: error: unresolved reference: readln'; exit 1; fi
    if grep -q typo *.kt; then echo 'main.kt:1:14: error: unresolved reference: typo'; exit 1; fi)");
  arena.write("tools/java", "#!/bin/sh\nprintf " + answer);
  arena.write("class/new.kt", "fun main() { readln() }");
  arena.write("class/old.kt", "fun main() { readLine() }");
  arena.write("class/wrong.kt", "fun main() { typo }");
  arena.run("mkdir -p kotlin/lib; mv tools kotlin/bin; chmod +x kotlin/bin/*");
  const std::string fillsquare = "PATH=$PWD/kotlin/bin:$PATH fillsquare ";

  const Outcome graded = arena.play(fillsquare + "grade one class --json");
  CHECK(graded.status == 2);
  CHECK_THAT(graded.out, contains(R"("new.kt","verdict":"UNGRADED")") &&
                             contains(R"("old.kt","verdict":"AC")") && !contains(R"("CE")"));
  const Outcome judged = arena.play(fillsquare + "judge one class/new.kt");
  CHECK(judged.status == 2);
  CHECK_THAT(judged.err, contains("new.kt needs kotlinc 1.6 or later, and this one is too old"));

  const Outcome upgraded =
      arena.play("touch kotlin/lib/new; " + fillsquare + "grade one class --json");
  CHECK(upgraded.status == 0);
  CHECK_THAT(upgraded.out,
             contains(R"("new.kt","verdict":"AC")") && contains(R"("wrong.kt","verdict":"CE")"));
}

TEST_CASE("a named source gets the headers that it includes from the folders above it",
          "[sources]") {
  const Arena arena;
  arena.write("lib/debug.h", "#include <stdio.h>\n#include \"text/answer.h\"\n");
  arena.write("lib/text/answer.h", "#define ANSWER " + answer);
  arena.write("program/day 1/own.h", "#include \"../../lib/debug.h\"\n");
  arena.write("program/day 1/a.c", "#include \"own.h\"\nint main(void) { printf(ANSWER); }");
  CHECK(arena.play("fillsquare judge one 'program/day 1/a.c'").status == 0);
  CHECK(arena.play("cd program/day*; fillsquare judge ../../one a.c").status == 0);

  // A changed header is noticed, and its errors name a path that the user can open.
  arena.write("lib/text/answer.h", "#error changed");
  CHECK_THAT(arena.play("fillsquare judge one 'program/day 1/a.c'").out,
             contains("CE  program/day 1/../../lib/text/answer.h:1:2: error: #error changed"));
}

TEST_CASE("an include that is not given to the compiler says why, and what to do", "[sources]") {
  const Arena arena;
  for (const char* const file :
       {"lib/a.h", "lib/a.c", "lib/a.txt", ".private/a.h", "one/a.h", "../cache/fillsquare/a.h"})
    arena.write(file, right_c);
  arena.run("ln -s a.txt lib/link.h; ln -s .private linked");
  const auto judged = [&](const std::string& source, const std::string& included) {
    arena.write(source, "#include \"" + included + "\"\n");
    return arena.play("fillsquare judge one " + source).out;
  };
  for (const auto& [included, why] : std::vector<std::pair<std::string, std::string>>{
           {"../lib/a.c",
            "only headers are taken from outside the source's folder. Put a copy "
            "beside the source, and include it as \"a.c\"."},
           {"../lib/a.txt", "only headers are taken from outside the source's folder.\n"},
           {"../lib/link.h", "its path goes through a link"},
           {"../linked/a.h", "its path goes through a link"},
           {"../.private/a.h", "it is hidden"},
           {"../one/a.h", "it lies among the tests"},
           {"../../cache/fillsquare/a.h", "it lies in the cache"},
           {arena / "lib/a.h", "its path is absolute"}}) {
    CHECK_THAT(judged("mine/b.c", included),
               contains("  CE  ") &&
                   contains(included + " was not given to the compiler, because " + why));
  }
  CHECK_THAT(judged("1/2/3/b.c", "../../../lib/a.h"), contains("1  AC"));
  CHECK_THAT(judged("1/2/3/4/b.c", "../../../../lib/a.h"), contains("more than 3 folders up"));
  CHECK_THAT(judged("mine/b.c", "../lib/lost.h"), contains("No such file") && !contains("note:"));

  arena.write("mine/b.c", "#ifdef LOCAL\n#include \"../lib/a.c\"\n#endif\nnot C");
  CHECK_THAT(arena.play("fillsquare judge one mine/b.c").out, contains("CE") && !contains("note:"));
}

TEST_CASE("a submission gets no header from outside itself", "[sources]") {
  const Arena arena;
  arena.write("class/ada/solver.h", right_c);
  arena.write("class/ada/a.c", "#include \"solver.h\"");
  arena.write("class/bob/a.c", "#include \"../ada/solver.h\"");
  arena.write("class/cy.c", "#include \"../class/ada/solver.h\"");
  CHECK_THAT(arena.play("fillsquare grade one class --json --feedback pages").out,
             contains(R"("ada","verdict":"AC")") && contains(R"("bob","verdict":"CE")") &&
                 contains(R"("cy.c","verdict":"CE")"));
  const std::string why = "because it lies outside the submission. Put a copy beside the source";
  CHECK_THAT(arena.read("pages/bob.txt"), contains(why));
  CHECK_THAT(arena.play("fillsquare judge one class/bob").out, contains(why));
}

TEST_CASE("a compiler that grows without end is stopped", "[sources]") {
  const Arena arena;
  arena.write("a.c", "#include \"/dev/zero\"\n");
  CHECK_THAT(arena.play("fillsquare judge one a.c").out,
             contains("CE") && contains("the compiler was stopped"));
}

TEST_CASE("a build is cached only while the headers that it read stay as they were", "[process]") {
  const Arena arena;
  arena.write("a.c", "#include \"" + (arena / "my header.h").native() +
                         "\"\nint main(void) { return STATUS; }");
  const auto judged = [&](const std::string& status) {
    if (!status.empty()) arena.write("my header.h", "#define STATUS " + status);
    // A header that changed in the very tick in which the build starts keeps it out of the cache.
    return arena
        .play(
            "until touch now && [ now -nt 'my header.h' ]; do :; done; "
            "fillsquare judge one a.c --no-sandbox; ls ../cache/fillsquare | wc -l")
        .out;
  };
  CHECK_THAT(judged("3"), contains("exit status 3"));
  CHECK_THAT(judged(""), contains("exit status 3") && Catch::Matchers::EndsWith("\n1\n"));
  CHECK_THAT(judged("4"), contains("exit status 4"));
}

TEST_CASE("a disk that fills during a compilation is no verdict, and is not remembered",
          "[process]") {
  const Arena arena;
  arena.write("bin/g++", "#!/bin/sh\n[ -e " + (arena / "full").native() +
                             " ] && grep -q Rows main.cpp && "
                             "{ echo 'fatal error: error writing to a.s: No space left on device'; "
                             "exit 1; }\nPATH=${PATH#*:} exec g++ \"$@\"\n");
  const std::string judge =
      "chmod +x bin/g++; PATH=$PWD/bin:$PATH fillsquare judge one $EXAMPLES/chase.cpp --no-sandbox";
  const Outcome full = arena.play("touch full; " + judge);
  CHECK((full.status == 2 && full.out.empty()));
  CHECK(arena.play("rm full; " + judge).status == 0);
  arena.write("a.c", "#error No space left on device");
  CHECK(arena.play("fillsquare judge one a.c").status == 1);
}

}  // namespace fillsquare::test
