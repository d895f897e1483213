// The table of languages: programs of two files in each, and a course's own entries.
#include "process/languages.hpp"

#include "harness/arena.hpp"
#include "harness/catch.hpp"

namespace fillsquare::test {
namespace {

using Texts = std::vector<std::pair<std::string, std::string>>;

/// Judges `files`, of which the first starts the program, as a folder and by that file's name.
void check_program(const std::string& tool, const Texts& files, const std::string& set = "one",
                   const std::string& flags = "") {
  const Arena arena;
  if (!arena.has_tool(tool)) return;
  if (set == "set") arena.run("fillsquare generate --seed 1 --size 3,6 --count 4 --out set");
  for (const auto& [name, text] : files) arena.write("mine/" + name, text);
  for (const std::string& solver : {std::string("mine"), "mine/" + files[0].first}) {
    const Outcome outcome =
        arena.play(fmt::format("fillsquare judge {} {} --time-limit 60 {}", set, solver, flags));
    INFO(solver << outcome.out << outcome.err);
    CHECK(outcome.status == 0);
  }
}

const std::string example_answer = R"("X..\n..X\nX..\n")";

}  // namespace

TEST_CASE("the help names each built-in language", "[sources]") {
  const std::string help = Scratch().run("fillsquare help languages").out;
  for (const auto& [name, language] : built_in_languages().by_name()) {
    CHECK_FALSE(language.title.empty());
    CHECK_THAT(help, contains(fmt::format("  {:16}{}\n", name, language.title)));
  }
}

TEST_CASE("modules are built with a source in each language", "[sources]") {
  const std::string& text = example_answer;
  check_program("python3", {{"a.py", "from parts import (\n  chase,\n)\nprint(chase.TEXT)"},
                            {"parts/__init__.py", "from .text import TEXT"},
                            {"parts/text.py", "TEXT = " + text},
                            {"parts/chase.py", "from . import TEXT"}});
  check_program(
      "javac",
      {{"ada.java", "package p; public class A { public static void main(String[] w) { B.f(); } }"},
       {"B.java", "package p; class B { static void f() { System.out.print(" + text + "); } }"},
       {"BTest.java", "import org.junit.Test; class BTest { B b; }"}});
  check_program("node", {{"a.js", "print(require('./my-parts').text)"},
                         {"my-parts/index.js", "exports.text = " + text}});
  check_program("tsc", {{"a.ts", "import {\n text } from './b'; print(((x) => x)(text))"},
                        {"b.ts", "export function untyped(x) {}; export const text = " + text}});
  check_program("php",
                {{"a.php", "<?php require 'b.php';"}, {"b.php", "<?php echo " + text + ";"}});
  check_program("rustc", {{"a.rs", "mod b; fn main() { b::f() }"},
                          {"b/mod.rs", "pub fn f() { print!(" + text + ") }"}});
  check_program("go",
                {{"a.go", "package main\nfunc main() { f() }"},
                 {"b.go", "package main\nimport \"lights/c\"\nfunc f() { c.F() }"},
                 {"c/d.go", "package c\nimport \"fmt\"\nfunc F() { fmt.Print(" + text + ") }"},
                 {"go.mod", "module lights\n\ngo 9.99.9\n"}});
}

TEST_CASE("a right solver in Ruby passes", "[sources]") {
  check_program("ruby",
                {{"a.rb",
                  "require_relative 'chase'\nn = gets.to_i\n"
                  "puts chase(Array.new(n) { gets.tr('.*', '10').to_i(2) })"},
                 {"chase.rb", R"(def chase(dark)
                    n = dark.size
                    (0...1 << n).each do |first|
                      p = [0, first]
                      dark.each { |d| p << ((d ^ p[-2] ^ p[-1] ^ p[-1] << 1 ^ p[-1] >> 1) % (1 << n)) }
                      return p[1, n].map { |r| r.to_s(2).rjust(n, '0').tr('01', '.X') } if p[-1] == 0
                    end
                  end)"}},
                "set");
}

TEST_CASE("a right solver in C# passes", "[sources]") {
  check_program(
      "mcs",
      {{"Program.cs", R"(using System;
                  class Program { static void Main() {
                    int n = int.Parse(Console.ReadLine());
                    var dark = new int[n];
                    for (int r = 0; r < n; r++)
                      dark[r] = Convert.ToInt32(Console.ReadLine().Replace('.', '1').Replace('*', '0'), 2);
                    var p = dark.Chase();
                    for (int r = 1; r <= n; r++)
                      Console.WriteLine(Convert.ToString(p[r], 2).PadLeft(n, '0').Replace('0', '.').Replace('1', 'X'));
                  } })"},
       {"Extensions.cs", R"(static class Extensions { public static int[] Chase(this int[] dark) {
                    int n = dark.Length;
                    for (var p = new int[n + 2]; ; p[1]++) {
                      for (int r = 1; r <= n; r++) p[r + 1] = (dark[r - 1] ^ p[r - 1] ^ p[r] ^ p[r] << 1 ^ p[r] >> 1) % (1 << n);
                      if (p[n + 1] == 0) return p;
                    } } })"}},
      "set");
}

TEST_CASE("a right solver in Pascal passes", "[sources]") {
  check_program("fpc",
                {{"a.pas", R"(program Lights; uses CHASE; var r, c: longint; row: string;
                  begin
                    readln(n);
                    for r := 1 to n do begin
                      readln(row);
                      for c := 1 to n do dark[r] := 2 * dark[r] + ord(row[c] = '.')
                    end;
                    Solve;
                    for r := 1 to n do begin
                      for c := n - 1 downto 0 do if odd(p[r] shr c) then write('X') else write('.');
                      writeln
                    end
                  end.)"},
                 {"chase.pas", R"({ The chase } unit Chase;
                  interface var n: longint; dark, p: array[0..16] of longint; procedure Solve;
                  implementation procedure Solve; var r: longint;
                  begin
                    p[1] := -1;
                    repeat
                      inc(p[1]);
                      for r := 1 to n do
                        p[r + 1] := (dark[r] xor p[r - 1] xor p[r] xor (p[r] shl 1) xor (p[r] shr 1)) mod (1 shl n)
                    until p[n + 1] = 0
                  end;
                  end.)"}},
                "set");
}

// tools/test-languages installs Kotlin, and runs this.
TEST_CASE("a right solver in Kotlin passes", "[.kotlin]") {
  check_program("kotlinc",
                {{"a.kt", R"(fun main() {
                    val n = readLine()!!.toInt()
                    val p = chase(List(n) { readLine()!!.replace('.', '1').replace('*', '0').toInt(2) })
                    for (r in 1..n) println(p[r].toString(2).padStart(n, '0').replace('0', '.').replace('1', 'X'))
                  })"},
                 {"b.kt", R"(fun chase(dark: List<Int>): IntArray {
                    val n = dark.size
                    val p = IntArray(n + 2)
                    while (true) {
                      for (r in 1..n) p[r + 1] = (dark[r - 1] xor p[r - 1] xor p[r] xor (p[r] shl 1) xor (p[r] shr 1)) % (1 shl n)
                      if (p[n + 1] == 0) return p
                      p[1]++
                    }
                  })"}},
                "set");
}

TEST_CASE("plain TypeScript passes, whatever its compiler's defaults", "[sources][typescript]") {
  check_program("tsc",
                {{"a.ts", "function same(x) { return x; }\nlet none: number = null;\nprint(same(" +
                              example_answer + "));"}});
}

TEST_CASE("a language that is asked for takes the sources that it fits", "[sources]") {
  const Arena arena;
  const std::string start = "#include <cstdio>\nint main() { if (__cplusplus / 100 == ";
  const std::string end = ") std::printf(" + example_answer + "); }";
  for (const std::string year : {"1997", "2011", "2014", "2017", "2020"})
    arena.write("class/" + year + ".C", start + year + end);
  for (const auto& [name, year] : Texts{{"c++98", "1997"},
                                        {"c++11", "2011"},
                                        {"c++14", "2014"},
                                        {"c++17", "2017"},
                                        {"pypy", "2020"}}) {
    CHECK_THAT(arena.play("fillsquare grade one class --language " + name).out,
               contains(year + ".C      AC") && contains(" 1 AC;"));
  }
  CHECK_THAT(arena.play("fillsquare grade one class --language c+").err, contains("c++17, c++98"));
  if (!arena.has_tool("pypy3")) return;
  CHECK(arena
            .play("{ cat $EXAMPLES/chase.py; echo 'import __pypy__'; } >a.py; fillsquare judge one "
                  "a.py --language pypy")
            .status == 0);
}

TEST_CASE("a course sets its own flags, and brings its own language into the sandbox",
          "[sources]") {
  const Arena arena;
  arena.write("own.toml", R"(c.flags = ["-O1", '-DTEXT=)" + example_answer + R"(']
    [shell]
    extensions = [".sh"]
    run = "sh {folder}/{file}"
    reads = [")" + (arena / "shared").native() +
                              R"("])");
  arena.write("shared/answer", "X..\n..X\nX..\n");
  arena.write("private/answer", "X..\n..X\nX..\n");
  arena.write("class/a.c", "#include <stdio.h>\nint main(void) { puts(TEXT); }");
  arena.write("class/b.sh", "cat " + (arena / "shared/answer").native());
  arena.write("class/c.sh", "cat " + (arena / "private/answer").native());
  CHECK_THAT(arena.play("fillsquare grade one class --languages own.toml --json").out,
             contains(R"("a.c","verdict":"AC")") && contains(R"("b.sh","verdict":"AC")") &&
                 contains("exit status 1; the sandbox does not allow files outside"));
  for (const auto& [text, cause] :
       Texts{{"[c]\nflag = '-O3'", "own.toml:2:1: unknown key 'flag'"},
             {"[d]\nrun = 'd {file}'", "needs the keys extensions and run"},
             {"d.like = 'e'", "like must name another language"},
             {"d.like = 'e'\ne.like = 'd'", "like leads in a circle"},
             {"c.extensions = ['c']", "must each be like"},
             {"c.run = 'a {fiel}'", "unknown name in braces"},
             {"c.compile = 'a && b'", "no shell"},
             {"c.main = '('", "no regular expression"},
             {"tools.gcc.locate = ['x']", "unknown key 'gcc'"}}) {
    arena.write("own.toml", text);
    const Outcome outcome = arena.play("fillsquare judge one class/a.c --languages own.toml");
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.err, contains(cause));
  }
}

TEST_CASE("Python has the user's own packages and ./dev/stdin, but no shared memory", "[sources]") {
  const Arena arena;
  if (!arena.has_tool("python3")) return;
  arena.write("text.py", "TEXT = " + example_answer);
  arena.write("a.py",
              "import installed\nif open('./dev/stdin').read(1) == '3': print(installed.TEXT)");
  CHECK(arena
            .play("export PYTHONUSERBASE=$PWD/base; site=$(python3 -m site --user-site); mkdir -p "
                  "$site; mv text.py $site/installed.py; fillsquare judge one a.py")
            .status == 0);
  arena.write("b.py", "import multiprocessing\nmultiprocessing.Pool(2)");
  CHECK_THAT(arena.play("fillsquare judge one b.py").out,
             contains("the sandbox does not allow the shared memory"));
}

TEST_CASE("a failure comes with the warnings that may explain it, also from the cache",
          "[sources]") {
  const Arena arena;
  arena.write("class/a.cpp",
              "int f(int n) { if (n > 5) return 1; }\nint main(int n, char**) {\n"
              "  int unused; return n > 9 ? f(n) : 3; }");
  for (const std::string line :
       {"judge one class/a.cpp", "stress --count 1 --shrink-time 0 class/a.cpp",
        "grade one class --feedback pages >&2; cat pages/a.cpp.txt"}) {
    CHECK_THAT(arena.play("fillsquare " + line).out,
               contains("a.cpp:1:37: warning: control reaches end") && !contains("unused"));
  }
}

}  // namespace fillsquare::test
