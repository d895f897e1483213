// The summary under the list of `judge`: failures by size and by family, and the slowest and
// largest runs.
#pragma once

#include <map>

#include "judge/trial.hpp"
#include "sets/test_set.hpp"

namespace fillsquare {

class Breakdown {
 public:
  void add(const TestSet& set, std::size_t index, const Trial& trial);
  [[nodiscard]] std::vector<std::string> lines() const;

  /// The number of cases that were added.
  std::size_t tried = 0;
  /// One past the index of the last case that was added.
  std::size_t end = 0;

 private:
  struct Count {
    std::size_t failed = 0;
    std::size_t all = 0;
  };

  std::map<Shape, Count> by_size_;
  std::map<std::string, Count> by_family_;
  /// The runs that took the most time and the most memory, each under the name of its case or test.
  std::pair<std::string, RunFigures> slowest_;
  std::pair<std::string, RunFigures> largest_;
};

}  // namespace fillsquare
