// Cases are picked one by one, each for what it adds to the scoreboard. Before a pick, the best
// candidates may be improved by a climb.
#pragma once

#include <functional>
#include <vector>

#include "generate/layout.hpp"
#include "generate/suites/scoreboard.hpp"

namespace fillsquare {

struct Candidate : Pick {
  std::vector<Feature> features;

  [[nodiscard]] SolverSet catches() const;
};

/// What a picker is to pick from, and for.
struct PickerTask {
  const Dialect& dialect;
  std::uint64_t seed;
  Sizes sizes;
  std::vector<Demand> demands;
  /// The fingerprints of boards to pass over.
  BoardSet taken = {};
  /// There are candidates for at least this many picks, if the sizes have so many boards.
  std::size_t count = 0;
};

class Picker {
 public:
  using Filter = std::function<bool(const Pick&)>;

  /// Between them, its candidates meet every demand for a solver that has a witness.
  Picker(PickerTask task, const RunOptions& options);

  /// Adds the best candidate that the filter `allows` to `picks`, or returns false if there is
  /// none. `effort` is that of all climbs before it, in units of about a microsecond.
  bool pick(std::uint64_t effort, const Filter& allows);

  /// The oldest picks become candidates again. Those that followed have made much of them needless.
  void undo(std::size_t count);

  /// Whether some candidate catches a solver that is demanded at its size, and that no pick does.
  [[nodiscard]] bool can_meet_a_demand();

  /// In the order in which they were picked.
  std::vector<Candidate> picks;

 private:
  struct Size {
    Shape shape;
    std::vector<Candidate> candidates;
    /// For each candidate, what it was last worth. It cannot have gained since.
    std::vector<Worth> bounds = {};
    std::size_t picked = 0;
  };

  struct Offer {
    Worth gain;
    Size* size;
    std::size_t index;
  };

  void draw_candidates();
  void add_witnesses();
  void add_candidate(Candidate candidate);
  [[nodiscard]] Size& size_of(Shape shape);

  /// The best candidate of each size that has one, the best first.
  std::vector<Offer> offers(const Filter& allows);
  void improve(std::vector<Offer> best, std::uint64_t effort);

  PickerTask task_;
  RunOptions options_;
  std::vector<Size> sizes_;
  Scoreboard scoreboard_;
  std::uint64_t climbs_ = 0;
};

}  // namespace fillsquare
