// CodinGame wants each visible test followed by a hidden validator: another board of the same kind.
#include <fmt/format.h>

#include <optional>
#include <set>
#include <utility>

#include "check/attempt.hpp"
#include "export/package.hpp"
#include "fillsquare/text.hpp"
#include "mutants/catalogue.hpp"
#include "puzzle/rule.hpp"
#include "stress/simpler_patterns.hpp"
#include "support/json.hpp"
#include "support/words.hpp"

namespace fillsquare::packages::codingame {
namespace {

/// Pairs cases of one size, and of one family where it can.
class Pairing {
 public:
  explicit Pairing(const Problem& problem) : dialect_(problem.dialect) {
    std::map<Shape, std::vector<NamedBoard>> by_size;
    std::vector<NamedBoard> samples;
    for (const TestFiles& sample : problem.samples) {
      for (const Board& board : sample.boards.boards) {
        if (taken_.insert(to_text(board)).second) samples.push_back({"", "example", board});
      }
    }
    for (const NamedBoard& test : problem.cases) {
      if (taken_.insert(to_text(test.board)).second) by_size[test.board.shape()].push_back(test);
    }
    for (const NamedBoard& sample : samples) {
      std::vector<NamedBoard>& partners = by_size[sample.board.shape()];
      if (partners.empty()) {
        pair_with_twin(sample);
      } else {
        pairs.emplace_back(sample, partners.front());
        partners.erase(partners.begin());
      }
    }
    sample_pairs = pairs.size();
    for (const auto& [size, tests] : by_size) pair_up(tests);
  }

  std::vector<std::pair<NamedBoard, NamedBoard>> pairs;
  /// How many of the first pairs have a sample as their test.
  std::size_t sample_pairs = 0;
  /// How many validators were made up, and are not cases of the set.
  std::size_t twins = 0;
  /// How many cases were dropped, because no validator was found for them.
  std::size_t left_out = 0;

 private:
  void pair_up(const std::vector<NamedBoard>& tests) {
    std::map<std::string, const NamedBoard*> waiting;
    for (const NamedBoard& test : tests) {
      const auto [other, is_first] = waiting.emplace(test.family, &test);
      if (is_first) continue;
      pairs.emplace_back(*other->second, test);
      waiting.erase(other);
    }
    const NamedBoard* odd = nullptr;
    for (const auto& [family, test] : waiting) {
      if (odd != nullptr) pairs.emplace_back(*odd, *test);
      odd = odd == nullptr ? test : nullptr;
    }
    if (odd != nullptr) pair_with_twin(*odd);
  }

  /// Makes up a validator for `test`: a reflection of its board, or the board with one touch fewer.
  void pair_with_twin(const NamedBoard& test) {
    const BoardCells cells(dialect_, test.board);
    std::vector<Board> candidates = {mirrored(test.board), upside_down(test.board)};
    if (test.board.shape().is_square()) candidates.push_back(transposed(test.board));
    for (const Pattern& fewer : without_runs(cells.cells, 1))
      candidates.push_back(cells.board_of(fewer));
    for (const Board& board : candidates) {
      if (!has_one_answer(dialect_, minimum_in(dialect_, board)) ||
          !taken_.insert(to_text(board)).second)
        continue;
      pairs.emplace_back(test, NamedBoard{"", test.family, board});
      ++twins;
      return;
    }
    ++left_out;
  }

  const Dialect& dialect_;
  std::set<std::string> taken_;
};

/// Only validators decide whether a solution passes. So tests and validators change places, except
/// in the pairs of samples, for as long as the validators then catch more. Returns the wrong
/// solvers that only visible tests catch.
SolverSet strengthen_validators(const Dialect& dialect, Pairing& pairing) {
  std::vector<std::pair<NamedBoard, NamedBoard>>& pairs = pairing.pairs;
  // The search takes quadratic time, and a larger set has enough strong cases on both sides.
  constexpr std::size_t most_pairs = 100;
  if (pairs.size() > most_pairs) return {};
  std::vector<std::pair<SolverSet, SolverSet>> catches;
  catches.reserve(pairs.size());
  for (const auto& [test, validator] : pairs) {
    catches.emplace_back(caught_by(test.board, ~SolverSet(), dialect),
                         caught_by(validator.board, ~SolverSet(), dialect));
  }
  const auto missed = [&] {
    SolverSet visible;
    SolverSet hidden;
    for (const auto& [test, validator] : catches) {
      visible |= test;
      hidden |= validator;
    }
    return visible & ~hidden;
  };
  for (bool improved = true; std::exchange(improved, false);) {
    for (std::size_t i = pairing.sample_pairs; i < pairs.size(); ++i) {
      const std::size_t before = missed().count();
      std::swap(catches[i].first, catches[i].second);
      if (missed().count() < before) {
        std::swap(pairs[i].first, pairs[i].second);
        improved = true;
      } else {
        std::swap(catches[i].first, catches[i].second);
      }
    }
  }
  return missed();
}

std::string without_last_newline(std::string text) {
  text.pop_back();
  return text;
}

Json test_case(const Dialect& dialect, const NamedBoard& test, std::size_t number, bool visible) {
  const std::string title = fmt::format("{} {}: {}x{}", visible ? "Test" : "Validator", number,
                                        test.board.rows(), test.board.columns());
  return {{"title", title},
          {"testIn", without_last_newline(input_text(dialect, {{test.board}}))},
          {"testOut", without_last_newline(right_output(dialect, {{test.board}}))},
          {"isTest", visible},
          {"isValidator", !visible},
          {"needValidation", true}};
}

/// A script in CodinGame's stub language, from which the site makes the code that players start
/// with.
std::string stub_generator(const Dialect& dialect) {
  const std::string size = !dialect.size_line      ? std::to_string(dialect.sizes[0].rows)
                           : has_one_side(dialect) ? "N"
                                                   : "R";
  const std::size_t cell =
      std::max(dialect.cells.set.size(), dialect.cells.clear.size()) + dialect.separator.size();
  return fmt::format("{}{}{}loop {} read row:string({})\n{}write answer",
                     dialect.boards == Dialect::Boards::counted ? "read T:int\n" : "",
                     dialect.name_line ? "read name:string(100)\n" : "",
                     !dialect.size_line      ? ""
                     : has_one_side(dialect) ? "read N:int\n"
                                             : "read R:int C:int\n",
                     size, cell * max_size, dialect.counts ? "" : "loop " + size + " ");
}

void write_package(const Problem& problem, Package& package) {
  const Dialect& dialect = problem.dialect;
  Pairing pairing(problem);
  const SolverSet missed = strengthen_validators(dialect, pairing);
  auto cases = Json::array();
  for (std::size_t i = 0; i < pairing.pairs.size(); ++i) {
    cases.push_back(test_case(dialect, pairing.pairs[i].first, i + 1, true));
    cases.push_back(test_case(dialect, pairing.pairs[i].second, i + 1, false));
  }
  const Sections sections = statement_sections(problem, Markup::codingame);
  const Json puzzle = {{"title", problem.details.title},
                       {"statement", without_last_newline(sections.legend)},
                       {"inputDescription", without_last_newline(sections.input)},
                       {"outputDescription", without_last_newline(sections.output)},
                       {"constraints", bounds_text(problem.sizes, dialect, Markup::codingame)},
                       {"stubGenerator", stub_generator(dialect)},
                       {"solutionLanguage", "C++"},
                       {"solution", solution_source(OwnSolution::accepted, dialect)},
                       {"testCases", std::move(cases)}};
  package.files["puzzle.json"] = puzzle.dump(2) + "\n";

  if (dialect.size_line && !dialect.both_sides && !has_one_side(dialect) &&
      std::ranges::any_of(dialect.sizes, &Shape::is_square)) {
    package.missing.push_back(
        {"a stub that reads the size, as squares have one number there and other shapes two; a "
         "dialect whose sizes have an x gives both always"});
  }
  package.notes.push_back({"players see every other case, so half of the set becomes public"});
  if (missed.any()) {
    package.notes.push_back({fmt::format("the validators let {} through that visible tests catch",
                                         counted(missed.count(), "built-in wrong solver"))});
  }
  if (pairing.twins > 0) {
    package.notes.push_back({fmt::format("added {} for tests with no partner of their size",
                                         counted(pairing.twins, "validator"))});
  }
  if (pairing.left_out > 0) {
    package.notes.push_back(
        {fmt::format("left out {} that no validator of the same size was found for",
                     counted(pairing.left_out, "case"))});
  }
}

}  // namespace

const Format format = {.name = "codingame",
                       .judges = "CodinGame: JSON to paste from",
                       .container = Container::file,
                       .has_title = true,
                       .has_subtasks = false,
                       .audience = Audience::contestants,
                       .write_package = write_package,
                       .upload = "paste the fields of {path} into the form for a new puzzle"};

}  // namespace fillsquare::packages::codingame
