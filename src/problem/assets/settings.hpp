// `export` puts each package's own values in place of this file.
#pragma once

#include <string>

const std::string lit = "*", dark = ".", touch = "X", leave = ".";
const std::string separator, last_line, label, before_count, after_count, unsolvable;
constexpr bool is_counted = false, is_open_ended = false, name_line = false, both_sides = false;
constexpr bool blank_between = false, blank_after = false;
constexpr bool asks_count = false, either_goal = false, least_of_ties = false;
constexpr std::size_t only_rows = 0, only_columns = 0, max_bytes = 1 << 20;
