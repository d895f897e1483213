// tests/cli/golden_test.cpp pins the bytes that old manifests give. These tests keep the causes of
// those bytes apart from the code that is free to change.
#include <map>
#include <set>
#include <sstream>

#include "generate/format2/solvers.hpp"
#include "harness/catch.hpp"
#include "harness/grids.hpp"
#include "harness/shell.hpp"
#include "support/files.hpp"

namespace fillsquare::test {
namespace {

/// Adds to `found` the file `name` of src/, and every file of src/ whose code it can reach: the
/// headers that it includes, and the source file beside each of those.
void add_reachable_files(const std::filesystem::path& name, std::set<std::string>& found) {
  const std::filesystem::path file = source_path("src") / name;
  if (!std::filesystem::exists(file) || !found.insert(name).second) return;
  constexpr std::string_view directive = "#include \"";
  std::istringstream lines(read_file(file));
  for (std::string line; std::getline(lines, line);) {
    if (!line.starts_with(directive)) continue;
    std::filesystem::path header =
        line.substr(directive.size(), line.rfind('"') - directive.size());
    add_reachable_files(header, found);
    // layout.cpp is the caller that chooses between the frozen suites and the live one.
    if (header != "generate/layout.hpp")
      add_reachable_files(header.replace_extension("cpp"), found);
  }
}

/// A hash of what `solvers` answer to some random boards of one size.
std::uint64_t hash_of_answers(std::span<const format2::FrozenSolver> solvers, int size) {
  Random random(size);
  std::uint64_t hash = 0;
  for (int round = 0; round < (size == 32 ? 1 : 10); ++round) {
    const Solutions all(random_solvable_board(size, random));
    for (const format2::FrozenSolver& solver : solvers) {
      const Answer answer = solver.answer(all);
      hash = mix(hash + (answer ? fingerprint(*answer) : 1));
    }
  }
  return hash;
}

}  // namespace

TEST_CASE("old suites and the families reach no code of the live suite or its wrong solvers",
          "[generate]") {
  std::set<std::string> reached;
  for (const std::filesystem::path folder : {"generate/format2", "generate/families"}) {
    for (const auto& entry : std::filesystem::directory_iterator(source_path("src") / folder))
      add_reachable_files(folder / entry.path().filename(), reached);
  }
  CHECK(reached.contains("solve/chase.cpp"));
  for (const std::string& file : reached) {
    INFO(file);
    CHECK_FALSE(file.starts_with("mutants/"));
    CHECK_FALSE(file.starts_with("generate/suites/"));
  }
}

// Stored recipes depend on what the next two tests pin, so their hashes are never to be updated.

TEST_CASE("the frozen solvers keep their names, their order and their sizes", "[generate]") {
  CHECK(format2::trap_solvers().size() == 104);
  CHECK(format2::strong_suite_solvers().size() == 150);
  std::uint64_t hash = 0;
  for (const format2::FrozenSolver& solver : format2::strong_suite_solvers()) {
    hash = derive(hash, solver.name);
    for (int rows = 1; rows <= 17; ++rows) {
      for (int columns = 1; columns <= 17; ++columns)
        hash = derive(hash, solver.can_fail_at({rows, columns}) ? 1 : 2);
    }
  }
  CHECK(hash == 0x9EB7690392085A69);
}

TEST_CASE("the frozen solvers answer as they did when they were released", "[generate]") {
  const std::map<int, std::uint64_t> of_traps = {
      {5, 0x2DD01D4509090451},  {8, 0x0B981BE9EE262CF7},  {9, 0x840743122A9F8A76},
      {14, 0xEC4D4331258DD423}, {19, 0xBCFBAA1D3FB532D4}, {32, 0xFC379234E812C28B}};
  for (const auto& [size, expected] : of_traps) {
    INFO("size " << size);
    CHECK(hash_of_answers(format2::trap_solvers(), size) == expected);
  }
  std::uint64_t of_strong_suite = 0;
  for (int size = 3; size <= 15; ++size)
    of_strong_suite = mix(of_strong_suite + hash_of_answers(format2::strong_suite_solvers(), size));
  CHECK(of_strong_suite == 0x1FFF7A3A40243B4E);
}

}  // namespace fillsquare::test
