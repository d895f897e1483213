#include "generate/suites/picker.hpp"

#include <algorithm>
#include <limits>

#include "generate/suites/climb.hpp"
#include "generate/suites/drawn_boards.hpp"
#include "generate/suites/witnesses.hpp"
#include "support/pipeline.hpp"

namespace fillsquare {
namespace {

constexpr Worth unknown_gain = std::numeric_limits<Worth>::max();

/// It does not depend on the number of threads, so that the result does not either.
constexpr std::size_t climbs_at_once = 4;

bool allows_any(const Pick& /*pick*/) { return true; }

}  // namespace

SolverSet Candidate::catches() const {
  SolverSet caught;
  for (auto each = features.begin(); each != features.end() && *each < wrong_solvers().size();
       ++each)
    caught.set(*each);
  return caught;
}

Picker::Picker(PickerTask task, const RunOptions& options)
    : task_(std::move(task)),
      options_{.threads = options.threads, .stop = options.stop},
      scoreboard_(task_.sizes, task_.demands) {
  for (const Shape shape : task_.sizes) sizes_.push_back({shape});
  draw_candidates();
  add_witnesses();
}

void Picker::draw_candidates() {
  // Smaller sizes give all the boards that they have, and the others make up the count.
  const auto ample = std::ranges::count_if(task_.sizes, [](Shape shape) { return shape > 3; });
  const auto share = static_cast<int>(task_.count / std::max<std::ptrdiff_t>(ample, 1) + 1);
  examine_in_order(
      sizes_.size(), options_,
      [&](std::size_t i) {
        std::vector<Candidate> drawn;
        for (const Pick& pick : drawn_boards(task_.dialect, task_.sizes[i], task_.seed, share)) {
          throw_if_stopped(options_);
          drawn.push_back({pick, features_of(Instance(task_.dialect, pick.board))});
        }
        return drawn;
      },
      [&](std::size_t, std::vector<Candidate>& drawn) {
        for (Candidate& each : drawn) add_candidate(std::move(each));
      });
}

// Witnesses are the same under every seed, so they are taken only for want of anything else.
void Picker::add_witnesses() {
  WitnessSearch search(task_.dialect, options_, task_.taken);
  for (const Demand& demand : task_.demands) {
    SolverSet left = demand.solvers;
    for (const Shape shape : common_sizes(demand.sizes, task_.sizes)) {
      for (const Candidate& each : size_of(shape).candidates) left &= ~each.catches();
    }
    const Sizes searched = common_sizes(sizes_needing_a_case(demand.sizes), task_.sizes);
    for (const auto& [shape, failing] : search.failing(left, searched)) {
      for (const WitnessSearch::Witness& each : search.witnesses(shape)) {
        if ((each.catches & failing).any())
          add_candidate({each, features_of(Instance(task_.dialect, each.board))});
      }
    }
  }
}

void Picker::add_candidate(Candidate candidate) {
  if (!task_.taken.insert(fingerprint(candidate.board)).second) return;
  Size& size = size_of(candidate.board.shape());
  size.candidates.push_back(std::move(candidate));
  size.bounds.push_back(unknown_gain);
}

Picker::Size& Picker::size_of(Shape shape) {
  return *std::ranges::find(sizes_, shape, &Size::shape);
}

std::vector<Picker::Offer> Picker::offers(const Filter& allows) {
  std::vector<Offer> all;
  for (Size& size : sizes_) {
    const std::vector<Worth> worths = scoreboard_.worths_at(size.shape);
    std::optional<Offer> best;
    // Those that were climbed come last, and are likely to set a bar that few others reach.
    for (std::size_t i = size.candidates.size(); i-- > 0;) {
      if ((best && size.bounds[i] <= best->gain) || !allows(size.candidates[i])) continue;
      size.bounds[i] = 0;
      for (const Feature feature : size.candidates[i].features) size.bounds[i] += worths[feature];
      if (!best || size.bounds[i] > best->gain) best = {size.bounds[i], &size, i};
    }
    if (best) all.push_back(*best);
  }
  // Once no board adds anything, the sizes take turns.
  std::ranges::stable_sort(all, [](const Offer& one, const Offer& other) {
    return one.gain != other.gain ? one.gain > other.gain : one.size->picked < other.size->picked;
  });
  return all;
}

void Picker::improve(std::vector<Offer> best, std::uint64_t effort) {
  std::erase_if(best, [](const Offer& offer) { return is_costly(offer.size->shape); });
  std::vector<Candidate> found;
  examine_in_order(
      best.empty() ? 0 : climbs_at_once, options_,
      [&](std::size_t i) {
        const auto& [gain, size, index] = best[i % best.size()];
        const Random random(derive(derive(task_.seed, "climb"), climbs_ + i));
        const Instance top(task_.dialect, climb(task_.dialect, size->candidates[index].board,
                                                scoreboard_.worths_at(size->shape),
                                                effort / climbs_at_once, random));
        return Candidate{{top.lit.board, std::string(family_of(top, "climbed"))}, features_of(top)};
      },
      [&](std::size_t, Candidate& each) { found.push_back(std::move(each)); });
  for (Candidate& each : found) add_candidate(std::move(each));
  climbs_ += climbs_at_once;
}

bool Picker::pick(std::uint64_t effort, const Filter& allows) {
  throw_if_stopped(options_);
  if (effort > 0) improve(offers(allows), effort);
  const std::vector<Offer> best = offers(allows);
  if (best.empty()) return false;
  Size& size = *best[0].size;
  const auto index = static_cast<std::ptrdiff_t>(best[0].index);
  picks.push_back(std::move(size.candidates[index]));
  size.candidates.erase(size.candidates.begin() + index);
  size.bounds.erase(size.bounds.begin() + index);
  ++size.picked;
  scoreboard_.add(size.shape, picks.back().features);
  return true;
}

void Picker::undo(std::size_t count) {
  const auto end = picks.begin() + static_cast<std::ptrdiff_t>(std::min(count, picks.size()));
  for (auto each = picks.begin(); each != end; ++each) {
    Size& size = size_of(each->board.shape());
    size.candidates.push_back(std::move(*each));
    --size.picked;
  }
  picks.erase(picks.begin(), end);
  for (Size& size : sizes_) size.bounds.assign(size.candidates.size(), unknown_gain);
  scoreboard_ = Scoreboard(task_.sizes, task_.demands);
  for (const Candidate& kept : picks) scoreboard_.add(kept.board.shape(), kept.features);
}

bool Picker::can_meet_a_demand() {
  const std::vector<Offer> best = offers(allows_any);
  return !best.empty() && best[0].gain >= demanded_worth;
}

}  // namespace fillsquare
