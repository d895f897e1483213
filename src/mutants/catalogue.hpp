// Wrong solvers: each makes one mistake that contestants make.
#pragma once

#include <array>
#include <bitset>
#include <functional>
#include <mutex>
#include <span>
#include <string>
#include <vector>

#include "fillsquare/solve.hpp"
#include "mutants/solutions.hpp"
#include "puzzle/rule.hpp"
#include "text/dialect.hpp"

namespace fillsquare {

using SizeTest = std::function<bool(Shape shape)>;
using WrongSolver = std::function<Answer(const Solutions&)>;

struct Measure;

struct Mutant {
  /// Such as "first-valid-row". Variants of one mistake differ after a slash.
  std::string name;
  /// One line, such as "stops at the lowest first row that lights the board".
  std::string mistake;
  /// False only for sizes at which it is right on every board with a unique minimum.
  SizeTest can_fail_at;
  /// Its ties are taken to be broken as the dialect asks, and unsolvable boards to be told.
  WrongSolver answer;
  /// In place of that, for a mistake that only some dialects invite: which do, and whether it fails
  /// a board with this minimum there.
  bool (*is_wrong_in)(const Dialect&) = nullptr;
  std::function<bool(const Dialect&, const Board&, const std::optional<Solution>&)> fails = {};
  /// Or, for one that is composed: it fails where a unique minimum passes this step of the measure.
  const Measure* measure = nullptr;
  int step = 0;

  /// Whether its `answer` is no minimum or, if only the count matters, has another count.
  [[nodiscard]] bool misses(const Solutions& solutions, bool counts = false) const;
};

/// Bit i stands for mutant i of a catalogue.
using MutantSet = std::bitset<4096>;

/// The indices of its members, ascending.
[[nodiscard]] std::vector<std::size_t> members_of(const MutantSet& set);

struct MistakeKind {
  /// Such as "no minimising", and "solvers that never minimise".
  std::string name;
  std::string solvers;
  MutantSet members = {};
};

/// The variants of one mistake, which follow each other in a catalogue.
struct Mistake {
  std::string name;
  std::size_t first;
  MutantSet members = {};
};

/// A list of wrong solvers. Once filled, it is safe to use from any thread.
class Catalogue {
 public:
  explicit Catalogue(void (*fill)(Catalogue&)) { fill(*this); }

  /// Those that are added next are of this kind. A kind that was started before needs only its
  /// name.
  void start_kind(std::string name, std::string solvers = "");
  /// `solver` is written for the order of first rows, and runs in `order`.
  void add(std::string name, std::string mistake, SizeTest can_fail_at, WrongSolver solver,
           Order order = Order::first_rows);

  void add(Mutant mutant);

  [[nodiscard]] std::size_t size() const { return mutants_.size(); }
  [[nodiscard]] const Mutant& operator[](std::size_t index) const { return mutants_[index]; }
  [[nodiscard]] auto begin() const { return mutants_.begin(); }
  [[nodiscard]] auto end() const { return mutants_.end(); }
  [[nodiscard]] std::span<const MistakeKind> kinds() const { return kinds_; }
  [[nodiscard]] std::span<const Mistake> mistakes() const { return mistakes_; }
  /// Those that have a `measure`, which are the last.
  [[nodiscard]] const MutantSet& composed() const { return composed_; }

  /// Those that may fail at `shape`, in some dialect.
  [[nodiscard]] const MutantSet& failing_at(Shape shape) const;
  [[nodiscard]] MutantSet failing_at(const Sizes& sizes,
                                     const Dialect& dialect = own_dialect()) const;

  /// Those of the puzzle as the contest has it. Each is known to fail some board.
  [[nodiscard]] MutantSet all() const { return failing_at(Recipe().sizes); }

  /// Those of `sizes` at which one of `group` may fail.
  [[nodiscard]] Sizes sizes_exposing(const MutantSet& group, Sizes sizes) const;

  /// Those of `among` whose answer to `board` is wrong in the dialect. Each costs up to one
  /// `solve`, so over a large set pass only those that are not yet caught.
  [[nodiscard]] MutantSet caught_by(const Board& board, const MutantSet& among = ~MutantSet(),
                                    const Dialect& dialect = own_dialect()) const;
  /// The same for the touches that reach one goal.
  [[nodiscard]] MutantSet caught_by(const Solutions& solutions, const MutantSet& among,
                                    bool counts = false) const;

 private:
  std::vector<Mutant> mutants_;
  std::vector<MistakeKind> kinds_;
  std::vector<Mistake> mistakes_;
  MutantSet composed_;
  std::size_t current_kind_ = 0;
  mutable std::array<std::once_flag, shape_keys> asked_;
  mutable std::array<std::unique_ptr<MutantSet>, shape_keys> failing_;
};

/// The built-in wrong solvers. No stored recipe depends on them.
[[nodiscard]] const Catalogue& wrong_solvers();

// For the files that write the mutants down, one for each kind of mistake.

/// Shapes with a side of at least `least`.
[[nodiscard]] SizeTest sizes_from(int least);
[[nodiscard]] SizeTest only_size(int only);
[[nodiscard]] SizeTest nullity_from(int least);
/// Sizes with more than one solution, from `least` on.
[[nodiscard]] SizeTest singular_from(int least);

void add_unminimised(Catalogue& catalogue);
void add_bad_pivots(Catalogue& catalogue);
void add_short_loops(Catalogue& catalogue);
void add_heuristics(Catalogue& catalogue);
void add_miscounts(Catalogue& catalogue);
void add_misread_rules(Catalogue& catalogue);

void add_light_exits(Catalogue& catalogue);
void add_row_limits(Catalogue& catalogue);
void add_byte_bests(Catalogue& catalogue);
void add_small_size_slips(Catalogue& catalogue);
void add_wrong_tables(Catalogue& catalogue);
void add_symmetry_shortcuts(Catalogue& catalogue);
void add_shape_slips(Catalogue& catalogue);
void add_dialect_slips(Catalogue& catalogue);
void add_composed(Catalogue& catalogue);

}  // namespace fillsquare
