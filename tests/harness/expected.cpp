#include "harness/expected.hpp"

#include <cstdlib>

#include "harness/catch.hpp"
#include "harness/shell.hpp"
#include "support/files.hpp"
#include "support/words.hpp"

namespace fillsquare::test {

void check_expected(const std::string& name, const std::string& text) {
  const std::filesystem::path file = source_path("tests/data/expected") / name;
  if (std::getenv("FILLSQUARE_UPDATE_EXPECTED") != nullptr) write_file(file, text);
  const Outcome diff = Scratch().run("diff -u " + shell_word(file.native()) + " -", text);
  INFO(diff.out << diff.err);
  CHECK(diff.status == 0);
}

}  // namespace fillsquare::test
