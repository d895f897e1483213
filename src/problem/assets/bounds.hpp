// `export` puts each package's own values in place of this file.
#pragma once

#include <set>
#include <vector>

// Rows and columns: in any test, and then in each subtask.
using Shapes = std::set<std::pair<std::size_t, std::size_t>>;
const std::vector<Shapes> allowed_sizes = {{{3, 3}, {4, 4}, {5, 5}}};
constexpr std::size_t most_boards = 1, most_touches = 1024;
constexpr int exit_valid = 0, exit_invalid = 3;
