// A set, and solvers for it, for the tests of `grade`.
#pragma once

#include <nlohmann/json.hpp>
#include <sstream>

#include "harness/arena.hpp"
#include "harness/catch.hpp"

namespace fillsquare::test {

/// A C source that runs `before` on the board's size n, and then answers as the chase does.
inline std::string chase_after(const std::string& before) {
  return R"(#include <stdio.h>
    #include <stdlib.h>
    int main(void) {
      int n, dark[9] = {0}, p[11] = {0}; char row[16];
      scanf("%d", &n);
      )" +
         before + R"(
      for (int r = 0; r < n; ++r) { scanf("%s", row); for (int c = 0; c < n; ++c) dark[r] |= (row[c] == '.') << c; }
      for (;; ++p[1]) {
        for (int r = 1; r <= n; ++r) p[r + 1] = (dark[r - 1] ^ p[r - 1] ^ p[r] ^ p[r] << 1 ^ p[r] >> 1) & ((1 << n) - 1);
        if (!p[n + 1]) break;
      }
      for (int r = 1; r <= n; ++r, puts("")) for (int c = 0; c < n; ++c) putchar(".X"[p[r] >> c & 1]);
    })";
}

/// `set` has equally many cases of each of the sizes 3, 6, 7 and 8, at which a board has one
/// solution.
struct Classroom : Arena {
  explicit Classroom(int cases = 16) {
    run(fmt::format("fillsquare generate --seed 1 --size 3,6..8 --count {} --out set", cases));
  }

  /// For a class with an endless loop. The other solvers take about a hundredth of this CPU time.
  static inline const std::string short_limit = " --time-limit 0.1";

  /// "NAME VERDICT CASES" for each row.
  [[nodiscard]] std::string rows(const std::string& words, int status = 0) const {
    const Outcome outcome = play("fillsquare grade set --json " + words);
    INFO(outcome.err);
    CHECK(outcome.status == status);
    std::string text;
    std::istringstream lines(outcome.out);
    for (std::string line; std::getline(lines, line);) {
      const auto row = nlohmann::json::parse(line);
      if (row.at("verdict") == "INVALID" || row.at("verdict") == "UNGRADED") {
        CHECK(row.at("score").is_null());
      } else {
        CHECK(row.at("score") == 100.0 * row.at("passed").get<int>() / row.at("total").get<int>());
      }
      text += fmt::format("{} {} {}\n", row.at("name").get<std::string>(),
                          row.at("verdict").get<std::string>(), row.at("cases").get<std::string>());
    }
    return text;
  }
};

}  // namespace fillsquare::test
