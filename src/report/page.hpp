// The report on a round or a set: one HTML page that needs no other file and no network.
#pragma once

#include <string>
#include <vector>

#include "report/statistics.hpp"

namespace fillsquare::report {

/// No page is longer, whatever the set holds. The statements and samples of a round come on top.
inline constexpr std::size_t max_page_bytes = 5'000'000;

/// A remedy in words, as the command line puts it.
struct Advice {
  std::string sentence;
  /// To be typed in order.
  std::vector<std::string> commands = {};
};

/// What the page tells its reader to type, in the folder that holds the set.
struct Commands {
  std::vector<Advice> advice = {};
  /// Those that make the set again; empty if it has no recipe that does.
  std::vector<std::string> recipe = {};
};

/// The page. It has no date, and no path of this machine.
[[nodiscard]] std::string page(const Round& round, const Statistics& statistics,
                               const Commands& commands);

}  // namespace fillsquare::report
