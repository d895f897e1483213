// Cases from a recipe: distinct boards, each with a unique minimum, in ascending size.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <string>

#include "fillsquare/recipe.hpp"
#include "fillsquare/run_options.hpp"
#include "fillsquare/solve.hpp"

namespace fillsquare {

struct Case {
  /// The case's number in the whole recipe, counted from 1 and zero-padded, such as "007".
  std::string name;
  std::string family;
  Board board;
  Solution solution;
};

struct Summary {
  /// The number of cases that were made.
  std::uint64_t kept = 0;
  /// Candidates dropped because their minimum was tied.
  std::uint64_t tied = 0;
  std::map<Shape, std::uint64_t> kept_by_size = {};
};

/// Calls `receive` for each case in order, from one thread at a time. If the recipe is invalid or
/// asks for more boards than can be found, throws Error before the first call.
Summary generate(const Recipe& recipe, const std::function<void(const Case&)>& receive,
                 const RunOptions& options = {});

/// What to do when the destination holds a different corpus of ours.
enum class Existing { refuse, replace };

/// Writes the cases as a corpus, which appears whole or not at all. Throws Error on any failure,
/// and always if replacing the folder would delete a file that is not part of its corpus.
Summary write_corpus(const Recipe& recipe, const std::filesystem::path& folder,
                     Existing existing = Existing::refuse, const RunOptions& options = {});

}  // namespace fillsquare
