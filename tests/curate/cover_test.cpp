#include "curate/cover.hpp"

#include <bit>

#include "harness/catch.hpp"
#include "support/random.hpp"

namespace fillsquare::test {

TEST_CASE("a cover is as small as the smallest, on small problems", "[curate]") {
  Random random(1);
  for (int round = 0; round < 50; ++round) {
    std::vector<std::vector<std::size_t>> sets(12);
    std::vector<std::uint32_t> masks(sets.size());
    for (std::size_t i = 0; i < sets.size(); ++i) {
      for (std::size_t element = 0; element < 20; ++element) {
        if (random.below(4) != 0) continue;
        sets[i].push_back(element);
        masks[i] |= 1U << element;
      }
    }
    const auto united = [&](std::uint32_t chosen) {
      std::uint32_t all = 0;
      for (; chosen != 0; chosen &= chosen - 1) all |= masks[std::countr_zero(chosen)];
      return all;
    };
    int fewest = 12;
    for (std::uint32_t chosen = 0; chosen < 4096; ++chosen) {
      if (united(chosen) == united(4095)) fewest = std::min(fewest, std::popcount(chosen));
    }
    std::uint32_t found = 0;
    for (const std::size_t index : small_cover(sets)) found |= 1U << index;
    CHECK(united(found) == united(4095));
    CHECK(std::popcount(found) == fewest);
  }
  CHECK(small_cover({}).empty());
}

}  // namespace fillsquare::test
