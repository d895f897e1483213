// All solutions of a board, with the names under which the wrong solvers know their orders.
#pragma once

#include <array>
#include <string_view>

#include "solve/solutions.hpp"

namespace fillsquare {

inline constexpr std::array all_frames = {Order::first_rows,    Order::recursion,
                                          Order::elimination,   Order::elimination_by_recursion,
                                          Order::first_columns, Order::column_recursion,
                                          Order::last_columns,  Order::last_column_recursion};

/// The corner that `order` starts from and the way that it chases, such as "top-left-down".
[[nodiscard]] inline std::string_view name_of(Order order) {
  constexpr std::array<std::string_view, all_frames.size()> names = {
      "top-left-down",   "top-right-down",     "bottom-left-up",   "bottom-right-up",
      "top-left-across", "bottom-left-across", "top-right-across", "bottom-right-across"};
  return names.at(static_cast<std::size_t>(order));
}

}  // namespace fillsquare
