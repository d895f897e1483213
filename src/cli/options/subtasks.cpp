// --subtask SIZES:POINTS.
#include <fmt/format.h>

#include "cli/options/shared.hpp"
#include "cli/terminal/console.hpp"
#include "support/errors.hpp"
#include "support/words.hpp"

namespace fillsquare::cli {
namespace {

constexpr std::uint64_t max_points = 1'000'000;

Subtask parse_subtask(std::string_view text) {
  const std::size_t colon = text.find(':');
  if (colon == text.npos) throw BadInput("write SIZES:POINTS, such as 3..10:30");
  // To Hydro and DMOJ, a subtask of 0 points means something else.
  const auto points = parse_decimal(text.substr(colon + 1));
  if (!points || *points < 1 || *points > max_points) {
    throw BadInput(fmt::format("the points must be a whole number from 1 to {}", max_points));
  }
  return {parse_sizes(text.substr(0, colon)), static_cast<int>(*points)};
}

}  // namespace

Option subtask_option(std::string help) {
  return {
      .name = "--subtask", .value = "SIZES:POINTS", .help = std::move(help), .repeatable = true};
}

std::vector<Subtask> chosen_subtasks(const Arguments& arguments) {
  std::vector<Subtask> subtasks;
  for (const std::string& text : arguments.texts("--subtask")) {
    try {
      subtasks.push_back(parse_subtask(text));
    } catch (const BadInput& error) {
      throw Error(fmt::format("--subtask '{}': {}", printable(text), error.what()));
    }
  }
  if (subtasks.size() > max_subtasks)
    throw Error(fmt::format("give --subtask at most {} times", max_subtasks));
  if (const int total = total_points(subtasks); total != 0 && total != 100) {
    note(fmt::format("note: the subtasks' points add up to {}, not 100", total));
  }
  return subtasks;
}

}  // namespace fillsquare::cli
