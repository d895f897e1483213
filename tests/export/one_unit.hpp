// Compiling the standard headers takes most of the time that a shipped program needs. So the tests
// compile many programs as one unit.
#pragma once

#include <fmt/format.h>

#include <sstream>
#include <string>
#include <vector>

namespace fillsquare::test {

/// The `sources` in the namespaces p0, p1 and so on, below all that they include.
inline std::string in_one_unit(const std::vector<std::string>& sources) {
  std::string includes;
  std::string code;
  for (std::size_t i = 0; i < sources.size(); ++i) {
    code += fmt::format("namespace p{} {{\n", i);
    std::istringstream lines(sources[i]);
    for (std::string line; std::getline(lines, line);)
      (line.starts_with("#include") ? includes : code) += line + "\n";
    code += "}\n";
  }
  return includes + code;
}

/// One program that runs the one of `sources` whose index is its first argument.
inline std::string in_one_program(std::vector<std::string> sources) {
  std::string calls;
  for (std::size_t i = 0; i < sources.size(); ++i) {
    const std::size_t plain = sources[i].find("int main()");
    // Only the real `main` may end without a return statement.
    if (plain != std::string::npos) sources[i].replace(plain, 3, "void");
    calls += fmt::format("if (std::string(words[1]) == \"{}\") {} p{}::main({});\n", i,
                         plain == std::string::npos ? "return" : "", i,
                         plain == std::string::npos ? "count - 1, words + 1" : "");
  }
  return in_one_unit(sources) + "int main(int count, char** words) {\n" + calls + "}\n";
}

}  // namespace fillsquare::test
