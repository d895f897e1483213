#pragma once

#include "fillsquare/solve.hpp"
#include "harness/catch.hpp"
#include "harness/shell.hpp"

namespace fillsquare::test {

/// A scratch folder with a sound set of three cases in `set`.
struct ExportBench : Scratch {
  ExportBench() {
    for (const int size : {3, 6, 7}) {
      write("set/" + std::to_string(size) + ".in", to_text(Board(size)));
      write("set/" + std::to_string(size) + ".out", to_text(solve(Board(size))->pattern));
    }
  }

  Outcome export_as(const std::string& words) const {
    return run("XDG_CACHE_HOME=$PWD/../cache fillsquare export set --format " + words);
  }

  /// The line must fail with `cause` and change nothing.
  void refuses(const std::string& words, const std::string& cause, int status = 2) const {
    CAPTURE(words);
    const auto before = files(".");
    const Outcome outcome = export_as(words);
    CHECK(outcome.status == status);
    CHECK_THAT(outcome.out + outcome.err, contains(cause));
    CHECK(files(".") == before);
  }
};

}  // namespace fillsquare::test
