#include "mutants/catalogue.hpp"

#include <algorithm>
#include <bit>

#include "fillsquare/solve.hpp"
#include "mutants/measures.hpp"
#include "solve/answers.hpp"
#include "solve/chase.hpp"

namespace fillsquare {

std::vector<std::size_t> members_of(const MutantSet& set) {
  std::vector<std::size_t> members;
  const auto words = std::bit_cast<std::array<std::uint64_t, sizeof set / 8>>(set);
  for (std::size_t i = 0; i < words.size(); ++i) {
    for (std::uint64_t word = words[i]; word != 0; word &= word - 1)
      members.push_back(64 * i + std::countr_zero(word));
  }
  return members;
}

bool Mutant::misses(const Solutions& solutions, bool counts) const {
  const Answer given = answer(solutions);
  return given != solutions.minimum() &&
         (!given || given->count() != solutions.minimum().count() ||
          (!counts && board_solved_by(*given) != solutions.board()));
}

void Catalogue::start_kind(std::string name, std::string solvers) {
  current_kind_ = std::ranges::find(kinds_, name, &MistakeKind::name) - kinds_.begin();
  if (current_kind_ == kinds_.size()) kinds_.push_back({std::move(name), std::move(solvers)});
}

void Catalogue::add(std::string name, std::string mistake, SizeTest can_fail_at, WrongSolver solver,
                    Order order) {
  if (order != Order::first_rows) {
    solver = [order, plain = std::move(solver)](const Solutions& solutions) -> Answer {
      const Answer answer = plain(solutions.seen_in(order));
      return answer ? Answer(out_of(order, *answer)) : std::nullopt;
    };
  }
  add({std::move(name), std::move(mistake), std::move(can_fail_at), std::move(solver)});
}

void Catalogue::add(Mutant mutant) {
  kinds_[current_kind_].members.set(size());
  composed_[size()] = mutant.measure != nullptr;
  const std::string name = mutant.name.substr(0, mutant.name.find('/'));
  if (mistakes_.empty() || mistakes_.back().name != name) mistakes_.push_back({name, size()});
  mistakes_.back().members.set(size());
  mutants_.push_back(std::move(mutant));
}

const MutantSet& Catalogue::failing_at(Shape shape) const {
  std::unique_ptr<MutantSet>& failing = failing_[key_of(shape)];
  std::call_once(asked_[key_of(shape)], [&] {
    failing = std::make_unique<MutantSet>();
    for (std::size_t i = 0; i < size(); ++i) (*failing)[i] = mutants_[i].can_fail_at(shape);
  });
  return *failing;
}

MutantSet Catalogue::failing_at(const Sizes& sizes, const Dialect& dialect) const {
  MutantSet failing;
  for (const Shape shape : sizes) failing |= failing_at(shape);
  for (std::size_t i = 0; i < size(); ++i) {
    if (mutants_[i].is_wrong_in != nullptr && !mutants_[i].is_wrong_in(dialect)) failing.reset(i);
  }
  return failing;
}

Sizes Catalogue::sizes_exposing(const MutantSet& group, Sizes sizes) const {
  std::erase_if(sizes, [&](Shape shape) { return (failing_at(shape) & group).none(); });
  return sizes;
}

MutantSet Catalogue::caught_by(const Board& board, const MutantSet& among,
                               const Dialect& dialect) const {
  MutantSet caught = among & failing_at(board.shape());
  if (caught.none()) return caught;
  if (dialect.is_own())
    return base_solution(board) ? caught_by(Solutions(board), caught) : MutantSet();
  const std::optional<Solution> minimum = minimum_in(dialect, board);
  MutantSet special;
  for (const std::size_t i : members_of(caught & ~composed_)) {
    const Mutant& mutant = mutants_[i];
    special[i] =
        mutant.fails && mutant.is_wrong_in(dialect) && mutant.fails(dialect, board, minimum);
  }
  if (!right_answer(dialect, minimum).touches) return special;
  // Where both goals are as cheap, a solver must miss both.
  for (const Board& goal : dialect.either_goal ? std::vector{board, ~board} : std::vector{board}) {
    if (!base_solution(goal)) continue;
    const Solutions all(goal);
    if (all.minimum().count() == minimum->pattern.count())
      caught = caught_by(all, caught, dialect.counts);
  }
  return caught | special;
}

MutantSet Catalogue::caught_by(const Solutions& solutions, const MutantSet& among,
                               bool counts) const {
  MutantSet caught;
  const Pattern& minimum = solutions.minimum();
  const MutantSet tried = among & failing_at(solutions.shape());
  if ((tried & composed_).any() &&
      solutions.next_below(minimum.count() + 1, solutions.best_choice() + 1) == solutions.count()) {
    thread_local Survey survey;
    survey.look_at(minimum);
    const Measure* measure = nullptr;
    int level = 0;
    for (const std::size_t i : members_of(tried & composed_)) {
      if (std::exchange(measure, mutants_[i].measure) != mutants_[i].measure)
        level = measure->level(survey);
      caught[i] = measure->passes(level, mutants_[i].step);
    }
  }
  for (const std::size_t i : members_of(tried & ~composed_)) {
    caught[i] = mutants_[i].answer && mutants_[i].misses(solutions, counts);
  }
  return caught;
}

const Catalogue& wrong_solvers() {
  static const Catalogue built_in([](Catalogue& catalogue) {
    catalogue.start_kind("no minimising", "solvers that never minimise");
    add_unminimised(catalogue);
    add_bad_pivots(catalogue);
    catalogue.start_kind("part of the search", "solvers that do part of the search");
    add_short_loops(catalogue);
    add_heuristics(catalogue);
    catalogue.start_kind("miscounting", "solvers that miscount");
    add_miscounts(catalogue);
    catalogue.start_kind("the rules", "solvers that misread the rules");
    add_misread_rules(catalogue);

    catalogue.start_kind("part of the search");
    add_light_exits(catalogue);
    add_row_limits(catalogue);
    catalogue.start_kind("miscounting");
    add_byte_bests(catalogue);
    catalogue.start_kind("special sizes", "solvers with a slip at one size");
    add_small_size_slips(catalogue);
    add_wrong_tables(catalogue);
    catalogue.start_kind("symmetry", "solvers that misuse symmetry");
    add_symmetry_shortcuts(catalogue);
    catalogue.start_kind("shapes", "solvers that take a rectangle for a square");
    add_shape_slips(catalogue);
    catalogue.start_kind("special answers",
                         "solvers that mistake ties, or boards without an answer");
    add_dialect_slips(catalogue);
    catalogue.start_kind("assumptions", "solvers that rule out some kind of minimum");
    add_composed(catalogue);
  });
  return built_in;
}

SizeTest only_size(int only) {
  return [only](Shape shape) { return shape == only; };
}

SizeTest sizes_from(int least) {
  return [least](Shape shape) { return std::max(shape.rows, shape.columns) >= least; };
}

SizeTest nullity_from(int least) {
  return [least](Shape shape) { return nullity(shape) >= least; };
}

SizeTest singular_from(int least) {
  return [least](Shape shape) {
    return std::max(shape.rows, shape.columns) >= least && nullity(shape) > 0;
  };
}

}  // namespace fillsquare
