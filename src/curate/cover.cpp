// A greedy cover, improved by taking a few sets out and covering again what that leaves bare.
#include "curate/cover.hpp"

#include <algorithm>

#include "support/random.hpp"

namespace fillsquare {
namespace {

using Indices = std::vector<std::size_t>;

class Cover {
 public:
  Cover(const std::vector<Indices>& sets, std::size_t elements) : sets_(&sets), times_(elements) {}

  [[nodiscard]] const Indices& chosen() const { return chosen_; }

  /// Adds the set that covers the most new weight, for as long as there is one.
  void complete(const std::vector<int>& weights) {
    for (;;) {
      std::size_t best = 0;
      int highest = 0;
      for (std::size_t set = 0; set < sets_->size(); ++set) {
        int gain = 0;
        for (const std::size_t element : (*sets_)[set])
          gain += times_[element] == 0 ? weights[element] : 0;
        if (gain <= highest) continue;
        best = set;
        highest = gain;
      }
      if (highest == 0) break;
      chosen_.push_back(best);
      for (const std::size_t element : (*sets_)[best]) ++times_[element];
    }
    for (std::size_t place = chosen_.size(); place-- > 0;) {
      const auto is_shared = [&](std::size_t element) { return times_[element] > 1; };
      if (std::ranges::all_of((*sets_)[chosen_[place]], is_shared)) remove(place);
    }
  }

  void remove(std::size_t place) {
    for (const std::size_t element : (*sets_)[chosen_[place]]) --times_[element];
    chosen_.erase(chosen_.begin() + static_cast<std::ptrdiff_t>(place));
  }

 private:
  const std::vector<Indices>* sets_;
  Indices chosen_;
  /// For each element, the chosen sets that have it.
  std::vector<int> times_;
};

}  // namespace

Indices small_cover(const std::vector<Indices>& sets) {
  constexpr int rounds = 500;
  std::size_t elements = 0;
  for (const Indices& set : sets) {
    for (const std::size_t element : set) elements = std::max(elements, element + 1);
  }
  std::vector<int> weights(elements, 1);
  Cover current(sets, elements);
  current.complete(weights);
  Indices best = current.chosen();
  Random random(0);
  for (int round = 0; round < rounds && best.size() > 1; ++round) {
    Cover changed = current;
    for (int left = random.between(2, 4); left > 0 && !changed.chosen().empty(); --left) {
      changed.remove(random.below(static_cast<int>(changed.chosen().size())));
    }
    for (int& weight : weights) weight = random.between(1, 16);
    changed.complete(weights);
    if (changed.chosen().size() <= current.chosen().size()) current = changed;
    if (current.chosen().size() < best.size()) best = current.chosen();
  }
  std::ranges::sort(best);
  return best;
}

}  // namespace fillsquare
