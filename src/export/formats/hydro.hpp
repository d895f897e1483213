// What Hydro allows a setter who is no administrator.
#pragma once

#include "export/package.hpp"

namespace fillsquare::packages::hydro {

/// Notes each default limit that the package passes. `runs` counts a test once for each time that
/// it is judged.
void note_limits(const Problem& problem, std::size_t runs, Package& package);

}  // namespace fillsquare::packages::hydro
