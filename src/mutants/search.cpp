#include "mutants/search.hpp"

namespace fillsquare::mutants {

bool Search::wins_tie(std::uint32_t choice, std::uint32_t best) const {
  return goal_.dialect.least_of_ties && is_less(upright(choice), upright(best));
}

}  // namespace fillsquare::mutants
