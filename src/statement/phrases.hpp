// The few words that we add to a statement, in its language.
#pragma once

#include <string>

namespace fillsquare {

struct Phrases {
  /// The headings of the samples. In `explanation`, {} stands for the sample's number.
  std::string sample;
  std::string input;
  std::string output;
  std::string explanation;
  /// The heading above the table of points, those of its three columns, and its rule.
  std::string scoring;
  std::string subtask;
  std::string points;
  std::string sizes;
  std::string rule;
  /// A format string of the seconds and the mebibytes.
  std::string limits;
};

/// A language that assets/phrases.toml lacks gets the English ones, and its limits in
/// abbreviations.
[[nodiscard]] Phrases phrases_in(const std::string& language);

}  // namespace fillsquare
