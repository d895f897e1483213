// A scratch folder for the tests of `judge` and `stress`.
#pragma once

#include <fmt/format.h>

#include <string>

#include "harness/shell.hpp"
#include "support/words.hpp"

namespace fillsquare::test {

/// `one/` is a corpus of the statement's example. The solvers `chase`, `quirky` and `judges` are on
/// PATH, and $EXAMPLES is tools/solvers. Compiled sources are cached beside the folder.
class Arena : public Scratch {
 public:
  Arena() { write("one/1.in", "3\n...\n*..\n...\n"); }

  Outcome play(const std::string& line) const {
    return run(fmt::format("export PATH={}:$PATH EXAMPLES={} XDG_CACHE_HOME=$PWD/../cache; {}",
                           shell_word(FILLSQUARE_SOLVERS_DIR),
                           shell_word(source_path("tools/solvers").native()), line));
  }

  /// Of the process ids in the file `pids`, those that still run.
  [[nodiscard]] std::string survivors() const {
    return run(R"(for p in $(cat pids); do grep -qs '^State:.[^ZX]' /proc/$p/status && echo $p; done)")
        .out;
  }
};

}  // namespace fillsquare::test
