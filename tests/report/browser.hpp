// Opens a report in headless Chromium or Firefox, with a script that uses it as a person does.
#pragma once

#include <map>
#include <string>

#include "harness/shell.hpp"

namespace fillsquare::test {

struct Browser {
  bool is_firefox;
  /// A dark window is 500 pixels wide, and a light one 1280.
  bool is_dark = false;

  /// If it is not installed, marks the test as skipped.
  [[nodiscard]] bool is_installed(const Scratch& scratch) const;
  /// Runs `driver`, a script in this folder, in page.html. Returns what it saw, by key.
  [[nodiscard]] std::map<std::string, std::string> drive(const Scratch& scratch,
                                                         const std::string& driver) const;
};

}  // namespace fillsquare::test
