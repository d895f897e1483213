// The names of files, a line each: what they mean and how they sort.
#include <algorithm>
#include <array>

#include "sets/file_names.hpp"
#include "target.hpp"

void fillsquare::fuzz(std::string_view bytes) {
  std::array<std::string_view, 3> names;
  for (std::string_view& name : names) {
    name = bytes.substr(0, bytes.find('\n'));
    bytes.remove_prefix(std::min(name.size() + 1, bytes.size()));
    for (const Role otherwise : {Role::none, Role::input, Role::answer}) {
      const std::string stem = meaning_of_file(name, otherwise).stem;
      std::size_t place = 0;
      for (const char letter : stem) {
        place = name.find(letter, place);
        require(place++ != name.npos, "a stem is its name with parts left out");
      }
    }
  }
  const auto [a, b, c] = names;
  const bool before = naturally_before(a, b);
  require(int{before} + int{naturally_before(b, a)} + int{a == b} == 1, "the order is total");
  require(!before || !naturally_before(b, c) || naturally_before(a, c), "the order is transitive");
  require(!before || leading_number(a) <= leading_number(b), "the order follows leading numbers");
}
