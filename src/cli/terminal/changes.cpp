#include "cli/terminal/changes.hpp"

#include <algorithm>

#include "cli/terminal/console.hpp"
#include "stress/finding.hpp"

namespace fillsquare::cli {

void print_changes(std::span<const Change> changes) {
  for (const Change& change : changes) {
    const std::string& reason = change.reason;
    if (change.new_name.empty()) {
      print("{}  {}  {}\n", change.old_name, in_red("dropped"), reason);
    } else if (change.new_name != change.old_name || !reason.empty()) {
      print("{} -> {}{}{}\n", change.old_name, change.new_name, reason.empty() ? "" : "  ", reason);
    }
  }
}

std::string changes_summary(std::span<const Change> changes) {
  const auto is_dropped = [](const Change& change) { return change.new_name.empty(); };
  const auto is_mended = [&](const Change& change) {
    return !is_dropped(change) && !change.reason.empty();
  };
  return fmt::format("{} mended, {} dropped", std::ranges::count_if(changes, is_mended),
                     std::ranges::count_if(changes, is_dropped));
}

void print_addition(const std::string& name, const Addition& addition, const Dialect& dialect) {
  print("{}  {}: {}\n", name, contents_text(dialect, {{addition.board}}), addition.source);
}

}  // namespace fillsquare::cli
