#include "mutants/listing.hpp"

namespace fillsquare::mutants {

const Listing& built_in_listing() {
  static const Listing listing = [] {
    Listing list;
    for (const auto add :
         {add_unminimised, add_best_so_far, add_short_loops, add_early_exits, add_prunings,
          add_miscounts, add_chase_slips, add_elimination_slips, add_special_cases, add_text_slips,
          add_shape_slips, add_tie_slips, add_goal_slips})
      add(list);
    return list;
  }();
  return listing;
}

void Listing::start_kind(std::string name, std::string solvers_of_kind) {
  kinds.push_back({std::move(name), std::move(solvers_of_kind)});
}

void Listing::add(std::string name, std::string mistake, Exposure exposure, OnInstance prints) {
  kinds.back().members.set(solvers.size());
  solvers.push_back({std::move(name), std::move(mistake), std::move(exposure), std::move(prints)});
}

void Listing::add(std::string name, std::string mistake, Exposure exposure, OnGoal finds) {
  add(std::move(name), std::move(mistake), std::move(exposure),
      [search = std::move(finds)](const Instance& instance) {
        return instance.printed(instance.best_of_goals(search));
      });
}

void Listing::add(std::string_view name, std::string_view mistake, const Exposure& exposure,
                  std::initializer_list<Approach> approaches, const OnSearch& finds) {
  for (const auto& [suffix, words, order] : approaches) {
    add(std::string(name).append(suffix), std::string(words).append(mistake), exposure,
        [finds, in_order = order](const Goal& goal) {
          return goal.minimum ? finds(Search(goal, in_order)) : nothing_found;
        });
  }
}

}  // namespace fillsquare::mutants
