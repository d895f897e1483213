// The setter's own statements, put where a judge looks for them.
#pragma once

#include "export/package.hpp"

namespace fillsquare::packages {

/// The table of points replaces a line that asks for it, or else goes into a file beside the
/// statement. Notes what has no place, and what will not build.
void place_statements(const Format& format, const Problem& problem, Package& package);

}  // namespace fillsquare::packages
