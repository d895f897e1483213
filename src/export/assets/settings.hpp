// `export` puts each package's own dialect in place of this file.
#pragma once

#include "dialect.hpp"

constexpr square::Dialect problem_text = {
    square::Boards::one, 0, false, "", false, "*", ".", "", false, "X", ".", 1 << 20};
