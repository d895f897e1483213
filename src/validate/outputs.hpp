// A folder of submitted outputs, matched by name to the cases of a corpus.
#pragma once

#include <deque>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "corpus/corpus.hpp"
#include "corpus/listing.hpp"
#include "fillsquare/check.hpp"
#include "validate/attempt.hpp"
#include "validate/test_set.hpp"

namespace fillsquare {

/// The output for case "secret/7" is secret/7.out, .ans or .txt, in that order of preference.
/// Leading folders may be left out where that fits just one case. What is left over is matched
/// again, without leading zeros and without leading folders whose names the set does not have.
class OutputFolder {
 public:
  /// Lists the folder `prefix`, which is empty or ends in a slash. What `tests` reads, and `store`,
  /// must outlive this.
  OutputFolder(const TestSet& tests, Store& store, const std::string& prefix = "");

  /// Throws Error for the jury's faults: an unreadable or unsolvable board. Safe from any thread.
  [[nodiscard]] Attempt check(std::size_t index) const;

  /// How many cases have an output.
  [[nodiscard]] std::size_t matched() const;

  /// Empty if there is none that can be read. Cut one byte past the limit. Safe from any thread.
  [[nodiscard]] std::optional<std::string> output(std::size_t index) const;

  /// The files that are the output for no case, by their paths within the folder.
  [[nodiscard]] const std::vector<const char*>& strays() const { return strays_; }

  /// If so, the folder may be a copy of the test set, and its outputs the jury's own.
  [[nodiscard]] bool holds_inputs() const { return holds_inputs_; }

 private:
  enum class Round { strict, forgiving };

  struct Output {
    const char* file;
    std::uint32_t folder;
    std::uint16_t stem_start;
    std::uint16_t stem_size;
    /// In the current round, up to 2: the cases that it fits, and those that have its very name.
    std::uint8_t claims = 0;
    std::uint8_t exact_claims = 0;
    /// In the current round, whether another file may be meant instead.
    bool has_rival = false;
    bool used = false;

    [[nodiscard]] std::string_view stem() const { return {file + stem_start, stem_size}; }
  };

  void add_folder(const std::string& prefix, std::span<const ListedFile> files);
  void match_cases(Round round);
  [[nodiscard]] std::string name_of(const Output& output) const;

  TestSet tests_;
  const Corpus& corpus_;
  const Store& store_;
  Listing listing_;
  std::vector<std::string> prefixes_;
  std::deque<Output> outputs_;
  /// By case; null for none.
  std::vector<const char*> files_;
  /// By case: whether a file fits it, but was not taken because the match is ambiguous.
  std::vector<bool> ambiguous_;
  std::vector<const char*> strays_;
  bool holds_inputs_ = false;
};

}  // namespace fillsquare
