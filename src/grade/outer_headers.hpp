// The includes that lead out of a source's folder, such as "../lib/debug.h".
//
// The compiler is sandboxed, so such a header must be copied into the build. The source chooses
// the path, and it may be a stranger's. So only a header is copied, only from near the source, and
// never for a submission, whose neighbours are other people's. For any other file the source gets
// a sentence in `left_out`.
#pragma once

#include <filesystem>

#include "grade/sources.hpp"

namespace fillsquare {

/// `folder` is the real path of a named source's folder. It is empty for a submission, and for a
/// source that was read from a pipe.
void add_outer_headers(Source& source, std::filesystem::path folder, const SourceRules& rules);

}  // namespace fillsquare
