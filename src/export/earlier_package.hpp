// Tells a package of this puzzle from other people's files.
#pragma once

#include "export/package.hpp"
#include "support/destination.hpp"

namespace fillsquare::packages {

/// What replacing `place` with a package of the format `wanted` would do. Tests that have nothing
/// of ours beside them must be in the puzzle's own text or in `dialect`.
[[nodiscard]] Occupant package_at(const std::filesystem::path& place, const Format& wanted,
                                  const Dialect& dialect);

}  // namespace fillsquare::packages
