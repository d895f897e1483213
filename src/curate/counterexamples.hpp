// Cases for the solvers that pass a set although they are wrong.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "curate/open_corpus.hpp"
#include "grade/selector.hpp"
#include "stress/search.hpp"

namespace fillsquare {

/// Stresses each submission that passes the corpus, and shrinks its failure. Then adds few boards
/// that between them fail all those for which one was found. Returns a printable line on each
/// submission. `status` is told what is going on.
[[nodiscard]] std::vector<std::string> extend_against(
    OpenCorpus& corpus, std::span<const Submission> submissions, const SearchPlan& plan,
    const Selector& selector, const std::function<void(const std::string&)>& status);

}  // namespace fillsquare
