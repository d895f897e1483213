// The boards that redraws have replaced. They are public for good, so a round remembers them.
#pragma once

#include <filesystem>

#include "generate/pool.hpp"
#include "round/settings.hpp"

namespace fillsquare {

/// Empty for a bare set, and for a round that was never redrawn. Throws BadInput for a line of the
/// round's list that is no fingerprint.
[[nodiscard]] BoardSet read_leaked_boards(const Settings& settings);

/// Replaces the round's list, whole or not at all.
void write_leaked_boards(const Settings& settings, const BoardSet& boards);

}  // namespace fillsquare
