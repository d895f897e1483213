#include "stress/simpler_patterns.hpp"

#include <algorithm>
#include <numeric>
#include <unordered_set>

#include "puzzle/rule.hpp"

namespace fillsquare {
namespace {

/// A choice of rows, or of columns, to keep. They start at `first`, and after `gap_at` of them,
/// `gap` lines are skipped.
struct Cut {
  int first;
  int gap_at;
  int gap;

  [[nodiscard]] int source(int line) const { return first + line + (line >= gap_at ? gap : 0); }
};

/// The ways to keep `size` of `from` lines: at either end, in the middle, or at both ends.
std::vector<Cut> cuts(int from, int size) {
  const int lost = from - size;
  std::vector<Cut> all = {{0, 0, 0}, {lost, 0, 0}};
  for (int first = 1; first < lost; ++first) all.push_back({first, 0, 0});
  for (int gap_at = 1; gap_at < size; ++gap_at) all.push_back({0, gap_at, lost});
  return all;
}

}  // namespace

std::vector<Pattern> without_runs(const Pattern& pattern, int run) {
  std::vector<Pattern> lighter;
  int touch = 0;
  for (int r = 0; r < pattern.rows(); ++r) {
    for (int c = 0; c < pattern.columns(); ++c) {
      if (!pattern.at(r, c)) continue;
      if (touch++ % run == 0) lighter.push_back(pattern);
      lighter.back().flip(r, c);
    }
  }
  return lighter;
}

std::vector<Pattern> cropped(const Pattern& pattern, Shape size) {
  std::vector<Pattern> crops;
  std::unordered_set<std::uint64_t> seen;
  for (const Cut& rows : cuts(pattern.rows(), size.rows)) {
    for (const Cut& columns : cuts(pattern.columns(), size.columns)) {
      const auto crop = grid_where<Pattern>(
          size, [&](int r, int c) { return pattern.at(rows.source(r), columns.source(c)); });
      if (seen.insert(fingerprint(crop)).second) crops.push_back(crop);
    }
  }
  std::ranges::stable_sort(crops, std::greater{}, &Pattern::count);
  return crops;
}

std::optional<Pattern> LightestFirst::next() {
  const int area = size_.cells();
  const int touches = static_cast<int>(cells_.size());
  if (touches > area) return std::nullopt;
  Pattern pattern(size_);
  for (const int cell : cells_) pattern.set(cell / size_.columns, cell % size_.columns);

  // Step to the next combination: the last touch that has room moves one cell on, and the touches
  // after it line up behind it. If none has room, start again with one more touch.
  int mover = touches - 1;
  while (mover >= 0 && cells_[mover] == area - touches + mover) --mover;
  if (mover >= 0) {
    std::iota(cells_.begin() + mover, cells_.end(), cells_[mover] + 1);
  } else {
    cells_.push_back(0);
    std::iota(cells_.begin(), cells_.end(), 0);
  }
  return pattern;
}

}  // namespace fillsquare
