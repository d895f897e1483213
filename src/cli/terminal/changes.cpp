#include "cli/terminal/changes.hpp"

#include <algorithm>

#include "cli/terminal/console.hpp"
#include "stress/finding.hpp"

namespace fillsquare::cli {

void print_changes(std::span<const Change> changes) {
  for (const Change& change : changes) {
    const std::string& reason = change.reason;
    if (change.is_dropped()) {
      print("{}  {}  {}\n", change.old_name, in_red("dropped"), reason);
    } else if (change.new_name != change.old_name || !reason.empty()) {
      print("{} -> {}{}{}\n", change.old_name, change.new_name, reason.empty() ? "" : "  ", reason);
    }
  }
}

std::string changes_summary(std::span<const Change> changes) {
  return fmt::format("{} mended, {} dropped", std::ranges::count_if(changes, &Change::is_mended),
                     std::ranges::count_if(changes, &Change::is_dropped));
}

void print_addition(const std::string& name, const Addition& addition, const Dialect& dialect) {
  print("{}  {}: {}\n", name, contents_text(dialect, {{addition.board}}), addition.source);
}

}  // namespace fillsquare::cli
