// What `repair`, `extend` and `update` have done to a set, a case to a line.
#pragma once

#include <span>

#include "curate/repair.hpp"

namespace fillsquare::cli {

/// Each case that was dropped, mended or renamed.
void print_changes(std::span<const Change> changes);

/// "2 mended, 1 dropped".
[[nodiscard]] std::string changes_summary(std::span<const Change> changes);

void print_addition(const std::string& name, const Addition& addition, const Dialect& dialect);

}  // namespace fillsquare::cli
