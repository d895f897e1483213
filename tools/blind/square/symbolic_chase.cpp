// Chases with the first row left as n unknowns, so that each touch is a linear form in them. The
// last row gives n equations, which go into an XOR basis.
#include "common.hpp"

namespace {

using namespace blind;

MISTAKE(constant_in_bit_14, "The constant term sits in bit 14, which the 15th unknown also uses.");
MISTAKE(forms_in_signed_short,
        "Forms are signed shorts, and only a positive one enters the basis.");
MISTAKE(second_row_above_late, "The term from two rows up is added only from the fourth row on.");
MISTAKE(last_row_board_ignored, "The equations leave out the last row of the input.");
MISTAKE(equations_omit_row_above, "The equations leave out the touches above the last row.");
MISTAKE(constant_set_by_or, "A dark cell sets the constant term instead of flipping it.");
MISTAKE(right_term_stops_early, "The right neighbour is added only while c + 2 is below n.");
MISTAKE(last_equation_dropped, "Only the first n - 1 equations enter the basis.");
MISTAKE(homogeneous_equations_skipped, "Equations whose constant term is zero are skipped.");
MISTAKE(basis_slot_overwritten, "An equation replaces the one that has the same leading unknown.");
MISTAKE(reduced_once_only, "An equation is dropped if one reduction does not find it a slot.");
MISTAKE(basis_scan_from_bit_12, "The scan for a leading unknown starts at bit 12.");
MISTAKE(substitutes_in_wrong_order, "Unknowns are worked out from the highest down.");
MISTAKE(parity_folds_one_byte, "The parity routine folds only the low eight bits.");
MISTAKE(first_row_not_cleared, "The first row keeps its bits from the previous assignment.");
MISTAKE(free_counter_not_advanced, "Every free unknown reads bit 0 of the assignment.");
MISTAKE(k_squared_assignments, "For k free unknowns, k * k assignments are tried, or one if none.");
MISTAKE(no_free_no_answer, "The answer is saved only inside the branch for free unknowns.");
MISTAKE(minimises_first_row, "Solutions are compared by the touches in their first row.");
MISTAKE(cost_omits_constants, "Touches are counted from the forms without their constant terms.");
MISTAKE(cost_omits_last_column, "Touches in the last column are not counted.");
MISTAKE(cost_and_row_packed_tightly, "Count and first row are packed as count << 8 plus the row.");
MISTAKE(replays_loop_index, "The best assignment's number is used as if it were the first row.");

// Bit c of a form is the unknown in column c of the first row.
using Forms = std::array<std::array<unsigned, max_size>, max_size + 1>;
using Basis = std::array<unsigned, max_size>;

unsigned constant_bit() { return constant_in_bit_14 ? 1U << 14 : 1U << 15; }

bool evaluate(unsigned form, unsigned first) {
  const unsigned terms = form & first & (parity_folds_one_byte ? 0xFF : ~0U);
  return (std::popcount(terms) % 2 == 1) != ((form & constant_bit()) != 0);
}

// Row n of the result holds the forms that must be zero.
Forms chase_forms(const Board& board) {
  const int n = board.n;
  Forms forms{};
  for (int c = 0; c < n; ++c) forms[0][c] = 1U << c;
  for (int r = 1; r <= n; ++r) {
    const bool has_above =
        r >= (second_row_above_late ? 3 : 2) && (r < n || !equations_omit_row_above);
    const unsigned dark = last_row_board_ignored && r == n ? 0 : board.dark[r - 1];
    for (int c = 0; c < n; ++c) {
      unsigned form = forms[r - 1][c];
      if (c > 0) form ^= forms[r - 1][c - 1];
      if (c + (right_term_stops_early ? 2 : 1) < n) form ^= forms[r - 1][c + 1];
      if (has_above) form ^= forms[r - 2][c];
      if (has_bit(dark, c))
        form = constant_set_by_or ? form | constant_bit() : form ^ constant_bit();
      forms[r][c] = form;
    }
  }
  return forms;
}

// Files the equation under its highest unknown. A redundant equation reduces to nothing.
void insert(Basis& basis, unsigned equation, int n) {
  int reductions = 0;
  for (int bit = basis_scan_from_bit_12 ? std::min(12, n - 1) : n - 1; bit >= 0; --bit) {
    if (!has_bit(equation, bit)) continue;
    if (basis[bit] == 0 || basis_slot_overwritten) {
      if (forms_in_signed_short && static_cast<std::int16_t>(equation) < 0) return;
      basis[bit] = equation;
      return;
    }
    if (reduced_once_only && ++reductions > 1) return;
    equation ^= basis[bit];
  }
}

Basis build_basis(const Forms& forms, int n) {
  Basis basis{};
  for (int c = 0; c < (last_equation_dropped ? n - 1 : n); ++c) {
    if (homogeneous_equations_skipped && (forms[n][c] & constant_bit()) == 0) continue;
    insert(basis, forms[n][c], n);
  }
  return basis;
}

// Fills in `first`, taking the free unknowns from the bits of `assignment`.
unsigned complete(const Basis& basis, int n, unsigned assignment, unsigned first) {
  for (int step = 0; step < n; ++step) {
    const int bit = substitutes_in_wrong_order ? n - 1 - step : step;
    if (basis[bit] == 0) {
      first |= (assignment & 1) << bit;
      if (!free_counter_not_advanced) assignment >>= 1;
    } else if (evaluate(basis[bit], first & ~(1U << bit))) {
      first |= 1U << bit;
    }
  }
  return first;
}

int cost(const Forms& forms, int n, unsigned first) {
  const unsigned kept = cost_omits_constants ? ~constant_bit() : ~0U;
  int count = 0;
  for (int r = 0; r < (minimises_first_row ? 1 : n); ++r) {
    for (int c = 0; c < (cost_omits_last_column ? n - 1 : n); ++c) {
      count += evaluate(forms[r][c] & kept, first) ? 1 : 0;
    }
  }
  return count;
}

void solve() {
  const Board board = read_board();
  const int n = board.n;
  const Forms forms = chase_forms(board);
  const Basis basis = build_basis(forms, n);
  const int k = static_cast<int>(std::count(basis.begin(), basis.begin() + n, 0U));
  unsigned assignments = k_squared_assignments ? std::max(1, k * k) : 1 << k;
  if (no_free_no_answer && k == 0) assignments = 0;

  // The count and the first row share one key, so that the least key is the answer.
  const int shift = cost_and_row_packed_tightly ? 8 : 16;
  unsigned best_key = ~0U << shift;
  unsigned first = 0;
  for (unsigned assignment = 0; assignment < assignments; ++assignment) {
    first = complete(basis, n, assignment, first_row_not_cleared ? first : 0);
    const unsigned count = cost(forms, n, first);
    const unsigned saved = replays_loop_index && k > 0 ? assignment : first;
    best_key = std::min(best_key, (count << shift) + saved);
  }
  const unsigned best_first = best_key & low_bits(shift);
  print_cells(n, [&](int r, int c) { return evaluate(forms[r][c], best_first); });
}

}  // namespace

int main(int argc, char** argv) { return blind::run(argc, argv, solve); }
