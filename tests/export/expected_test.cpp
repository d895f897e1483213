// What each format holds for one small problem, against the files in tests/data/expected/.
#include "harness/expected.hpp"
#include "export/problems.hpp"
#include "harness/catch.hpp"

namespace fillsquare::test {
namespace {

/// Every file under its path. Programs have their own tests, which run them, so they are only
/// named.
std::string listing_of(const packages::Package& package) {
  std::string text;
  for (const auto& [path, bytes] : package.files) {
    text += "==> " + path + " <==\n";
    if (!path.ends_with(".cpp")) text += bytes.ends_with('\n') ? bytes : bytes + '\n';
  }
  for (const auto& [link, target] : package.links) text += "link: " + link + " -> " + target + '\n';
  for (const packages::Remark& each : package.notes) text += "note: " + each.text + '\n';
  for (const packages::Remark& each : package.missing) text += "missing: " + each.text + '\n';
  return text;
}

}  // namespace

TEST_CASE("each format holds what is expected of it", "[export]") {
  const std::vector<NamedBoard> cases = {{"001", "edge", ~Board(3)},
                                         {"002", "random", example_board(4)}};
  const Rules rules = {.subtasks = {{{3}, 40}, {{3, 4}, 60}}, .cpu_seconds = 0.5, .memory_mib = 64};
  const Problem problem =
      problem_of(cases, rules, {.title = "A & <B>_%", .author = "Me", .license = "cc0"});
  for (const packages::Format& format : packages::formats()) {
    const std::string name(format.name);
    check_expected(name + ".txt", listing_of(package_of(name, problem)));
  }
}

TEST_CASE("a package without subtasks, in a dialect, holds what is expected of it", "[export]") {
  const Problem problem =
      problem_of({case_of(Board(1, 2)), case_of(example_board({2, 3})), case_of(Board(2))},
                 {.dialect = built_in_dialect("hdu1882").value(), .boards_per_test = 2});
  check_expected("domjudge-hdu1882.txt", listing_of(package_of("domjudge", problem)));
}

}  // namespace fillsquare::test
