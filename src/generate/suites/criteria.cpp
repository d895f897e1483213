#include "generate/suites/criteria.hpp"

namespace fillsquare {

bool Criterion::applies_to(const Subject& subject) const {
  const Instance& instance = subject.instance;
  // A minimum that is over the dialect's limit is not printed, so nothing about it can show.
  const bool is_printed = instance.right.touches.has_value();
  switch (needs) {
    case Needs::nothing:
      return true;
    case Needs::minimum:
      return is_printed;
    case Needs::rivals:
      return is_printed && subject.survey.has_rivals();
    case Needs::tie:
      return instance.right.pattern && !instance.best_goal().minimum->unique();
    case Needs::unsolvable:
      break;
  }
  return !instance.minimum;
}

std::span<const Criterion> all_criteria() {
  static const std::vector<Criterion> criteria = [] {
    std::vector<Criterion> all;
    for (const WrongSolver& solver : wrong_solvers()) {
      all.push_back({Criterion::Tier::mistake, Criterion::Needs::nothing, 1,
                     [&solver](const Subject& subject) { return solver.fails(subject.instance); }});
    }
    add_edges(all);
    add_search_measures(all);
    add_pattern_measures(all);
    for (std::size_t i = 1; i < all.size(); ++i)
      all[i].first = static_cast<Feature>(all[i - 1].first + all[i - 1].steps.size());
    return all;
  }();
  return criteria;
}

std::vector<Feature> features_of(const Instance& instance) {
  thread_local Survey survey;
  if (instance.minimum) survey.look_at(*instance.minimum);
  const Subject subject = {instance, survey};
  std::vector<Feature> features;
  for (const Criterion& criterion : all_criteria()) {
    if (!criterion.applies_to(subject)) continue;
    if (const auto feature = criterion.feature_of(subject)) features.push_back(*feature);
  }
  return features;
}

}  // namespace fillsquare
