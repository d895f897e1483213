// What a report tells of a test set: counts over every case, and some or all cases in full.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "fillsquare/solve.hpp"
#include "report/preview.hpp"
#include "review/review.hpp"

namespace fillsquare::report {

inline constexpr std::size_t max_shown_cases = 2000;
/// The room that the shown cases may take in the page, which leaves enough for the rest of it.
inline constexpr std::size_t max_shown_bytes = 4'200'000;
/// Any further families are counted as one.
inline constexpr std::size_t max_families = 16;

struct SizeCounts {
  /// Cases by index into `Statistics::families`.
  std::map<std::size_t, std::uint64_t> by_family;
  /// Solvable cases by the touches in their minimum.
  std::map<int, std::uint64_t> by_touches;

  [[nodiscard]] std::uint64_t cases() const;
  /// These three need a solvable case.
  [[nodiscard]] int fewest() const { return by_touches.begin()->first; }
  [[nodiscard]] int most() const { return by_touches.rbegin()->first; }
  [[nodiscard]] double median() const;
};

/// A board of the page. A case has several only in someone else's set in a dialect.
struct ShownCase {
  /// Its number among all boards of the set, which the page knows it by.
  std::size_t number;
  /// The index of its case in the set.
  std::size_t index;
  std::string name;
  std::size_t family;
  bool faulty;
  Board board;
  /// Its right answer in the round's dialect.
  std::optional<Solution> solution;
  SolverSet caught;
  /// Why it is faulty.
  std::string faults = {};
};

/// All text is raw bytes from the set.
struct Statistics {
  Review review;
  /// Empty for a bare set.
  Preview preview = {};
  /// The name of the round's folder, or of the set.
  std::string name = {};
  /// Empty if the manifest's recipe gives the set; otherwise the first difference.
  std::optional<std::string> recipe_difference = {};
  /// The boards that could be read, which are those that `sizes` counts.
  std::uint64_t boards = 0;
  /// The families, in the order of their first case. Cases without a family have the empty one.
  std::vector<std::string> families = {};
  std::map<Shape, SizeCounts> sizes = {};
  /// The boards on the page, in the order of the set. If not all fit, they are the first case that
  /// catches each wrong solver, and then the first cases of each size and family in turn, with
  /// faulty cases in turns of their own.
  std::vector<ShownCase> shown = {};

  [[nodiscard]] const Strength& strength() const { return review.audit.strength; }
  [[nodiscard]] bool is_sampled() const { return shown.size() < boards; }
};

/// Reviews the round, and counts its boards on the way. The result does not depend on the number of
/// threads. Throws Error if the set holds no readable board.
[[nodiscard]] Statistics statistics_of(const Round& round, ReviewRequest request = {});

}  // namespace fillsquare::report
