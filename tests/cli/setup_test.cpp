// tools/setup.sh, with shell functions in place of apt.
#include "harness/catch.hpp"
#include "harness/shell.hpp"
#include "support/words.hpp"

namespace fillsquare::test {

TEST_CASE("on an older system, set-up installs what there is and names the rest", "[setup]") {
  const Outcome outcome =
      Scratch().run("source " + shell_word(source_path("tools/setup.sh").native()) + R"(
        is_installed() { [[ $1 == present ]]; }
        can_install() { true; }
        apt-cache() { [[ $2 == unknown ]] || echo "  Candidate: 1.0"; }
        apt_get() { echo "$*"; }
        need present first unknown second
        explain_failure)");
  CHECK(outcome.status == 2);
  CHECK(outcome.out == "update\ninstall --no-install-recommends first second\n");
  CHECK_THAT(outcome.err, contains("Ubuntu 24.04 have:\n  unknown\n") && contains("conda-forge"));
}

}  // namespace fillsquare::test
