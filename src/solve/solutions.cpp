#include "solve/solutions.hpp"

#include <algorithm>

#include "puzzle/rule.hpp"
#include "solve/chase.hpp"

namespace fillsquare {
namespace {

Pattern required_base(const Board& board) {
  const std::optional<Pattern> base = base_solution(board);
  if (!base) throw Error("wrong solvers cannot be tried on an unsolvable board");
  return *base;
}

/// This thread's finished tables. One takes up to 2 MiB, and fresh pages cost more than filling it.
thread_local std::vector<std::vector<std::int16_t>> spare_tables;

std::vector<std::int16_t> take_spare_table() {
  if (spare_tables.empty()) return {};
  std::vector<std::int16_t> table = std::move(spare_tables.back());
  spare_tables.pop_back();
  return table;
}

}  // namespace

Solutions::Solutions(const Board& board)
    : board_(board),
      plan_(plan_for(board.shape())),
      base_(required_base(board)),
      touches_(touches_by_choice(base_, ~Pattern(board.shape()), take_spare_table())),
      best_choice_(first_minimum(touches_)),
      minimum_(pattern(best_choice_)) {}

Solutions::~Solutions() { spare_tables.push_back(std::move(touches_)); }

Row Solutions::first_row(std::uint32_t choice) const {
  Row row = base_.row(0);
  for (; choice != 0; choice &= choice - 1) row ^= plan_.quiet[std::countr_zero(choice)].row(0);
  return row;
}

Pattern Solutions::pattern(std::uint32_t choice) const {
  return chase(board_, first_row(choice)).pattern;
}

std::uint32_t Solutions::next_below(int bound, std::uint32_t start) const {
  if (bound <= touches(best_choice_)) return count();
  return start + first_below(std::span(touches_).subspan(start), bound);
}

Answer Solutions::best_before(std::uint32_t end) const {
  if (best_choice_ < end) return minimum_;
  if (end == 0) return std::nullopt;
  return pattern(first_minimum(std::span(touches_).first(end)));
}

Pattern Solutions::best_by_rank(int (*rank)(int touches)) const {
  std::array<bool, max_size * max_size + 1> ranked{};
  const auto is_new = [&](int touches) { return !ranked[touches]; };
  auto best = touches_.begin();
  for (auto at = best; at != touches_.end(); at = std::find_if(at, touches_.end(), is_new)) {
    ranked[*at] = true;
    if (rank(*at) < rank(*best)) best = at;
  }
  return pattern(static_cast<std::uint32_t>(best - touches_.begin()));
}

Pattern Solutions::best_of_draws(std::uint32_t draws) const {
  if (sample_.draws == 0 || sample_.draws > draws) sample_ = {Random(fingerprint(board_))};
  auto [random, drawn, best] = sample_;
  // No later draw can replace a minimum.
  for (int lowest = touches(best); drawn < draws && lowest > touches(best_choice_); ++drawn) {
    const std::uint32_t choice = random.below(static_cast<int>(count()));
    if (touches(choice) >= lowest) continue;
    lowest = touches(choice);
    best = choice;
  }
  sample_ = {random, drawn, best};
  return pattern(best);
}

const Solutions& Solutions::seen_in(Order order) const {
  if (order == Order::first_rows) return *this;
  std::unique_ptr<Solutions>& view = reflected_[static_cast<std::size_t>(order)];
  if (!view) view = std::make_unique<Solutions>(into(order, board_));
  return *view;
}

}  // namespace fillsquare
