// Comparing a result with a file in tests/data/expected/.
#pragma once

#include <string>

namespace fillsquare::test {

/// Fails the test unless that file holds `text`, and shows the difference.
/// With FILLSQUARE_UPDATE_EXPECTED set, the file is written instead, for git to show the change.
void check_expected(const std::string& name, const std::string& text);

}  // namespace fillsquare::test
