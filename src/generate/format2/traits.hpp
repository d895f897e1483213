// A trait is a yes-or-no property of a case: that it catches a certain wrong solver, that its
// answer comes last in some order of search, that a rival solution is nearly as short, and so on. A
// set that shows every trait also catches mistakes that nobody has listed.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "fillsquare/generate.hpp"
#include "solve/solutions.hpp"

namespace fillsquare::format2 {

/// What a trait is worth when 0, 1, 2 or 3 picked cases already show it. After that it is worth
/// nothing. The values must not rise.
struct Worth {
  std::array<std::uint32_t, 4> in_set;
  /// A mistake may show at one size alone, so each size covers again what the set already has.
  std::array<std::uint32_t, 4> at_size;
};

/// The traits that one case shows.
class Traits {
 public:
  /// A run of traits of one worth. It starts where the group before ends, and ends at `end` in
  /// `shown()`.
  struct Group {
    const Worth* worth;
    std::size_t end;
  };

  /// The traits that are added next have this worth, which must outlive them.
  void start_group(const Worth& worth) { groups_.push_back({&worth, shown_.size()}); }

  /// Adds the next trait, which the case shows if `yes`. Traits are numbered as they are added, so
  /// every case of a size must add the same ones. Traits whose number depends on the size must come
  /// last, and be worth nothing `in_set`.
  void add(bool yes) {
    if (yes) shown_.push_back(count_);
    groups_.back().end = shown_.size();
    ++count_;
  }

  /// Adds one trait for each of the lowest `count` bits.
  void add_bits(std::uint32_t bits, int count) {
    for (int bit = 0; bit < count; ++bit) add((bits >> bit & 1) != 0);
  }

  [[nodiscard]] const std::vector<std::uint16_t>& shown() const { return shown_; }
  [[nodiscard]] const std::vector<Group>& groups() const { return groups_; }
  /// The number of traits that were added, shown or not.
  [[nodiscard]] std::size_t count() const { return count_; }

 private:
  std::vector<std::uint16_t> shown_;
  std::vector<Group> groups_;
  std::uint16_t count_ = 0;
};

/// How many of the picked cases show each trait.
class Coverage {
 public:
  [[nodiscard]] std::uint64_t gain(const Traits& traits,
                                   std::array<std::uint32_t, 4> Worth::*scope) const {
    std::uint64_t sum = 0;
    std::size_t i = 0;
    for (const auto& [worth, end] : traits.groups()) {
      const auto& values = worth->*scope;
      for (i = values[0] == 0 ? end : i; i < end; ++i) {
        const std::size_t trait = traits.shown()[i];
        const std::size_t times = trait < times_.size() ? times_[trait] : 0;
        if (times < values.size()) sum += values[times];
      }
    }
    return sum;
  }

  void add(const Traits& traits) {
    times_.resize(std::max(times_.size(), traits.count()));
    for (const std::size_t trait : traits.shown()) ++times_[trait];
  }

 private:
  std::vector<int> times_;
};

inline constexpr std::array all_orders = {Order::first_rows, Order::recursion, Order::elimination,
                                          Order::first_columns};

// Each of these functions adds a group of traits to `out`. `all` has the solutions of the case.

/// The touches, the empty and full lines, and the answer's place in each order of search.
void add_common_traits(const Case& solved, const Solutions& all, Traits& out);

/// Each symmetry on its own, and where a board just misses one.
void add_symmetry_traits(const Solutions& all, Traits& out);

/// When heavy solutions and light rivals are met, in each order of search.
void add_rival_traits(const Solutions& all, Traits& out);

/// Borders of the answer that are almost empty or almost full, and boards that are almost lit.
void add_border_traits(const Solutions& all, Traits& out);

/// Boards that a solver may answer without a search, and those that only look like them.
void add_easy_traits(const Solutions& all, Traits& out);

/// The entries that the case uses in a table of the inverse, or of the quiet patterns. These traits
/// depend on the size.
void add_table_traits(const Solutions& all, Traits& out);

/// For each cell, whether it is dark, lit, touched or untouched. These traits depend on the size.
void add_cell_traits(const Solutions& all, Traits& out);

}  // namespace fillsquare::format2
