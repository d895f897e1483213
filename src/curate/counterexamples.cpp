#include "curate/counterexamples.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <deque>
#include <map>

#include "curate/cover.hpp"
#include "judge/trial.hpp"
#include "stress/shrink.hpp"
#include "support/words.hpp"

namespace fillsquare {
namespace {

/// A solver that may be wrong, and what the search has found out about it.
struct Suspect {
  enum class State { failed_before, fails_now, flaky, standing };

  /// The name to print.
  std::string name;
  Solver* solver;
  State state = State::standing;
  /// How it fails, unless no failure was found.
  Judgement judgement = {};
  /// The case of the extension that it fails, unless it is flaky.
  std::size_t index = 0;
  /// The fresh cases that it passed.
  std::uint64_t passed = 0;
};

using State = Suspect::State;

/// Several solvers as one, which fails a board only if all of them do. The verdict is the first
/// one's.
class AllFail final : public Solver {
 public:
  explicit AllFail(std::vector<Solver*> solvers)
      : Solver(solvers[0]->dialect), solvers_(std::move(solvers)) {}

  void try_inputs(const NextInput& next, const TakeTrial& deliver) override {
    while (const std::optional<Input> input = next()) {
      Trial trial = solvers_[0]->try_alone(*input);
      for (std::size_t i = 1; i < solvers_.size() && !trial.passed(); ++i) {
        if (Trial other = solvers_[i]->try_alone(*input); other.passed()) trial = std::move(other);
      }
      if (!deliver(trial)) return;
    }
  }

 private:
  std::vector<Solver*> solvers_;
};

/// A solver that counts as right on the boards of the samples, since those cannot become cases.
class BeyondSamples final : public Solver {
 public:
  BeyondSamples(ProcessPool& pool, const Build& build, const Extension& extension)
      : Solver(extension.dialect(), build.program->limits),
        solver_(pool, build.program, dialect),
        samples_(extension.samples()) {}

  void try_inputs(const NextInput& next, const TakeTrial& deliver) override {
    solver_.try_inputs(next, [&](Trial& trial) {
      forgive(trial);
      return deliver(trial);
    });
  }

  [[nodiscard]] Trial try_alone(Input input) override {
    Trial trial = solver_.try_alone(std::move(input));
    forgive(trial);
    return trial;
  }

 private:
  void forgive(Trial& trial) const {
    // The failure of a whole run is first traced to a board, by runs of fewer boards.
    const bool is_on_board = !trial.run_failure || trial.input.size() == 1;
    if (trial.passed() || !is_on_board || samples_.showing(trial.board()) == nullptr) return;
    trial.run_failure.reset();
    trial.judgement = {Verdict::accepted};
  }

  ProgramSolver solver_;
  const OwnSamples& samples_;
};

void run_on_set(Suspect& suspect, std::span<const Board> boards) {
  std::size_t drawn = 0;
  try_boards(
      *suspect.solver,
      [&] { return drawn < boards.size() ? std::optional(boards[drawn++]) : std::nullopt; }, 1,
      [&](const Trial& trial) {
        if (trial.passed()) {
          ++suspect.index;
          return true;
        }
        suspect.state = State::failed_before;
        suspect.judgement = trial.judgement;
        return false;
      });
}

struct Counterexample {
  Board board;
  /// How each suspect fails the board, by its index.
  std::map<std::size_t, Judgement> failures = {};
};

class CounterexampleSearch {
 public:
  CounterexampleSearch(std::span<Suspect> suspects, const SearchPlan& plan)
      : suspects_(suspects), plan_(plan) {}

  void stress(std::size_t index) {
    Suspect& suspect = suspects_[index];
    if (std::ranges::any_of(
            found, [&](const Counterexample& each) { return each.failures.contains(index); }))
      return;
    const SearchResult result = search_for_failure(*suspect.solver, plan_, [](std::uint64_t) {});
    suspect.passed = result.passed;
    if (!result.failure) return;
    const Finding own = shrunk(*suspect.solver, result);
    if (own.flaky()) {
      suspect.state = State::flaky;
      suspect.judgement = own.trial.judgement;
      return;
    }
    found.push_back(tried_on_all(own.trial.board()));

    // Shrinking for one solver may lose others that the board failed at first.
    std::vector<Solver*> together = {suspect.solver};
    bool lost = false;
    for (const auto& [other, judgement] : tried_on_all(result.failure->board()).failures) {
      if (other != index) together.push_back(suspects_[other].solver);
      lost |= !found.back().failures.contains(other);
    }
    AllFail group(together);
    if (lost) found.push_back(tried_on_all(shrunk(group, result).trial.board()));
  }

  std::vector<Counterexample> found;

 private:
  Finding shrunk(Solver& solver, const SearchResult& result) const {
    Finding finding =
        shrink(solver, result.failure.value(), {plan_.seed, plan_.sizes, result.passed + 1});
    if (finding.error) std::rethrow_exception(finding.error);
    return finding;
  }

  /// A failure counts only if it comes twice.
  [[nodiscard]] Counterexample tried_on_all(const Board& board) const {
    Counterexample example = {board};
    for (std::size_t i = 0; i < suspects_.size(); ++i) {
      if (suspects_[i].state == State::failed_before) continue;
      const Trial trial = suspects_[i].solver->try_alone({{board}});
      if (!trial.passed() && !suspects_[i].solver->try_alone({{board}}).passed())
        example.failures[i] = trial.judgement;
    }
    return example;
  }

  std::span<Suspect> suspects_;
  const SearchPlan& plan_;
};

void add_counterexamples(Extension& extension, std::span<Suspect> suspects, const SearchPlan& plan,
                         const std::function<void(const std::string&)>& status) {
  for (Suspect& suspect : suspects) {
    status("judging " + suspect.name);
    run_on_set(suspect, extension.boards());
  }
  CounterexampleSearch search(suspects, plan);
  for (std::size_t i = 0; i < suspects.size(); ++i) {
    if (suspects[i].state != State::standing) continue;
    status("stressing " + suspects[i].name);
    search.stress(i);
  }

  std::vector<std::vector<std::size_t>> sets;
  for (const Counterexample& example : search.found) {
    auto& set = sets.emplace_back();
    for (const auto& [index, judgement] : example.failures) set.push_back(index);
  }
  for (const std::size_t chosen : small_cover(sets)) {
    const auto& [board, failures] = search.found[chosen];
    std::vector<std::string> names;
    names.reserve(failures.size());
    for (const std::size_t index : sets[chosen]) names.push_back(suspects[index].name);
    // Only a solver that is not repeatable can fail a board that it has passed.
    const bool known = extension.find(board).has_value();
    const std::size_t added =
        known ? 0
              : extension.add({board, "finding", fmt::format("fails {}", fmt::join(names, ", "))});
    for (const auto& [index, judgement] : failures) {
      Suspect& suspect = suspects[index];
      if (suspect.state == State::fails_now) continue;
      suspect.state = known ? State::flaky : State::fails_now;
      suspect.judgement = judgement;
      suspect.index = added;
    }
  }
}

std::string outcome_of(const Suspect& suspect, const OpenCorpus& corpus) {
  const auto failure = [&] {
    return fmt::format("{}  {}", to_string(suspect.judgement.verdict), suspect.judgement.reason);
  };
  switch (suspect.state) {
    case Suspect::State::failed_before:
    case Suspect::State::fails_now:
      return fmt::format("{} fails {}: {}",
                         suspect.index < corpus.extension().old_count() ? "already" : "now",
                         corpus.name(suspect.index), failure());
    case Suspect::State::flaky:
      return "still standing; it is flaky, and failed only now and then: " + failure();
    case Suspect::State::standing:
      break;
  }
  return fmt::format("still standing after {}", counted(suspect.passed, "fresh case"));
}

}  // namespace

std::vector<std::string> extend_against(OpenCorpus& corpus, std::span<const Submission> submissions,
                                        const SearchPlan& plan, const Selector& selector,
                                        const std::function<void(const std::string&)>& status) {
  Extension& extension = corpus.extension();
  status("compiling");
  std::vector<std::string> lines;
  std::deque<BeyondSamples> solvers;
  std::vector<Suspect> suspects;
  for (auto submission = submissions.begin();
       const auto& [source, build, problem, is_ambiguous] : selector.select(submissions)) {
    const std::string name = (submission++)->student.label();
    if (!build.trouble.empty()) throw Error(build.trouble);
    if (build.program) {
      suspects.push_back({name, &solvers.emplace_back(selector.pool, build, extension)});
    } else if (source != nullptr) {
      lines.push_back(fmt::format("{}  left out: CE  {}", name, build.first_error()));
    } else {
      lines.push_back(fmt::format("{}  left out: it {}", name, problem));
    }
  }
  if (suspects.empty())
    throw Error(fmt::format("there is no source that compiles:\n{}", fmt::join(lines, "\n")));
  add_counterexamples(extension, suspects, plan, status);
  for (const Suspect& suspect : suspects)
    lines.push_back(fmt::format("{}  {}", suspect.name, outcome_of(suspect, corpus)));
  return lines;
}

}  // namespace fillsquare
