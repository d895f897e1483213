// The samples that a setter keeps in the folder samples/ of a round.
#pragma once

#include <filesystem>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "round/settings.hpp"

namespace fillsquare {

struct OwnSample {
  /// Its input file, such as "lamps/samples/2.in".
  std::filesystem::path file;
  /// What messages call it, such as "sample 2".
  std::string name;
  /// Each board has just one right answer in the round's dialect.
  Input input;
  /// The text that its files are written in.
  Dialect text;
  /// The file in which the setter gives its answer; empty if there is none.
  std::filesystem::path answer_file = {};
  /// The Markdown files that explain it, by language.
  std::map<std::string, std::filesystem::path> explanations = {};
};

struct SampleFault {
  std::filesystem::path file;
  /// One printable line, without the file.
  std::string cause;
  /// 0 if the fault is not on one line.
  std::size_t line = 0;
};

struct OwnSamples {
  /// In the natural order of their names. A sample whose input is of no use is only a fault.
  std::vector<OwnSample> all = {};
  std::vector<SampleFault> faults = {};

  /// The sample that shows `board`, or null.
  [[nodiscard]] const OwnSample* showing(const Board& board) const;
  /// `faults`, and one for each sample that the problem's `sizes` do not allow.
  [[nodiscard]] std::vector<SampleFault> faults_at(const Sizes& sizes) const;
};

/// Reads the samples in `folder`, which need not exist. A sample is in the dialect of the `rules`
/// or, since that may have been changed, in the text `stored` of the tests or in the puzzle's own.
[[nodiscard]] OwnSamples read_samples(const std::filesystem::path& folder, const Rules& rules,
                                      const Dialect& stored);

}  // namespace fillsquare
