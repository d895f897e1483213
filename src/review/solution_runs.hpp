// Running the jury's solutions on a problem, in an order that spends little time on slow ones.
#pragma once

#include <span>

#include "judge/grade.hpp"
#include "problem/problem.hpp"

namespace fillsquare {

/// Grades each of `grades` whose build has a program or errors. Each test counts as one case, and
/// the first marks are the samples'.
///
/// The largest tests run first. Once a run has had to be stopped, its subtasks are lost beyond
/// doubt, and their other tests need not be timed. Only the small ones among those still run, since
/// a judge starts with them, and would report a wrong answer or a crash there instead.
void run_solutions(const Problem& problem, std::span<Grade> grades, ProcessPool& pool,
                   const Builder::Progress& progress);

}  // namespace fillsquare
