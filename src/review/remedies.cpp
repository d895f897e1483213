#include "review/remedies.hpp"

#include <fmt/format.h>

#include "curate/open_corpus.hpp"
#include "review/review.hpp"

namespace fillsquare {
namespace {

namespace fs = std::filesystem;

/// A shard that is missing has to be generated, and a lone one is only a part of its corpus.
bool lacks_shards(const TestSet& set) {
  return is_folder_of_shards(set.parts) ? !set.faults.empty()
                                        : set.recipe().value_or(Recipe{}).shard.count > 1;
}

/// Whether the set's manifest would give it again, without any case that is not allowed.
bool can_be_rebuilt(const Round& round) {
  const TestSet& set = round.set;
  if (!can_extend(set) || !manifest_faults(set.parts).empty()) return false;
  return round.sizes.empty() ||
         std::ranges::all_of(set.parts.front().manifest.counts_by_size,
                             [&](const auto& each) { return has_size(round.sizes, each.first); });
}

void add_set_remedies(const Round& round, const Audit& audit, std::vector<Remedy>& remedies) {
  const TestSet& set = round.set;
  if (!audit.is_sound() && can_be_rebuilt(round))
    remedies.emplace_back(remedy::RebuildCorpus{free_name_beside(set, "again")});
  if (audit.by_size.empty() && set.size() > 0 && round.dialect.is_own())
    remedies.emplace_back(remedy::NameDialect{});

  const bool can_repair = !audit.sizes(&SizeSummary::has_usable).empty() && !lacks_shards(set) &&
                          set.size() <= max_added;
  // Cases are added in place, and in the text that the corpus is stored in.
  const bool can_add = audit.is_sound() && can_extend(set) && round.dialect == set.dialect;
  const bool repairs = can_repair && (!audit.is_sound() || (!audit.is_strong() && !can_add));
  const std::string name = repairs ? free_name_beside(set, "repaired") : "";
  if (repairs) remedies.emplace_back(remedy::RepairSet{name});
  if (audit.is_strong() || (!repairs && !can_add)) return;
  const Sizes& allowed = audit.strength.allowed;
  const Sizes usual = addable_sizes(round, audit.sizes(&SizeSummary::has_usable), std::nullopt);
  remedies.emplace_back(remedy::StrengthenCorpus{name, usual == allowed ? Sizes() : allowed});
}

void add_solution_remedies(const SolutionsReview& review, std::vector<Remedy>& remedies) {
  bool is_near_limit = false;
  for (const SolutionFault& fault : review.faults) {
    const GradedSolution& solution = review.solutions[fault.solution];
    const std::string& name = solution.grade.student.name;
    if (fault.kind == SolutionFault::Kind::near_limit) {
      is_near_limit = true;
    } else if (solution.is_ours) {
      remedies.emplace_back(remedy::RaiseLimits{});
    } else if (fault.kind == SolutionFault::Kind::points) {
      remedies.emplace_back(remedy::PinPoints{name, solution.grade.points()});
    } else if (fault.kind == SolutionFault::Kind::passes) {
      remedies.emplace_back(remedy::AddFailingCase{name});
    } else {
      remedies.emplace_back(remedy::InspectSolution{name});
    }
  }
  if (is_near_limit) remedies.emplace_back(remedy::ChangeTimeLimit{review.clear_limit});
}

/// The set's path without a final slash, and with a name even where it was given as "." or "..".
fs::path named_path(const TestSet& set) {
  fs::path path = set.path.lexically_normal();
  if (!path.has_filename()) path = path.parent_path();
  if (path.filename() != "." && path.filename() != "..") return path;
  return (path / "..").lexically_normal() / real_place(path).filename();
}

}  // namespace

fs::path folder_around(const TestSet& set) {
  return set.was_piped() ? fs::path() : named_path(set).parent_path();
}

std::string free_name_beside(const TestSet& set, std::string_view suffix) {
  fs::path stem = set.was_piped() ? "set" : named_path(set).filename();
  if (stem.extension() == ".zip" || stem.extension() == ".jsonl") stem.replace_extension();
  std::string name = fmt::format("{}-{}", stem.native(), suffix);
  std::error_code ignored;
  for (int copy = 2; fs::exists(folder_around(set) / name, ignored); ++copy)
    name = fmt::format("{}-{}-{}", stem.native(), suffix, copy);
  return name;
}

std::vector<Remedy> remedies_for(const Round& round, const Review& review) {
  std::vector<Remedy> remedies;
  remedies.reserve(review.sample_faults.size());
  for (const SampleFault& fault : review.sample_faults)
    remedies.emplace_back(remedy::MendSample{fault.file});
  if (!round.settings.is_round()) {
    add_set_remedies(round, review.audit, remedies);
  } else if (!review.can_be_scored || !review.audit.is_strong()) {
    std::vector<Weakness> weaknesses;
    for (const Strength& each : review.audit.scored_strengths()) {
      if (review.can_be_scored) weaknesses.push_back({each.allowed, each.passing()});
    }
    remedies.emplace_back(
        remedy::UpdateTests{samples_that_catch(round.samples, round.dialect, weaknesses)});
  }
  for (const StatementFault& fault : review.statement_faults)
    remedies.emplace_back(remedy::MendStatement{fault});
  if (review.solutions) add_solution_remedies(*review.solutions, remedies);
  return remedies;
}

}  // namespace fillsquare
